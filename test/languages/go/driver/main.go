// Uses the binding as a consumer does. The protocol is in test/languages/language.ts.
package main

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/app/ramparttrace"
)

func main() {
	lines := bytes.Split(bytes.TrimSuffix(must(os.ReadFile(os.Args[2])), []byte("\n")), []byte("\n"))
	map[string]func([][]byte){"round-trip": roundTrip, "time": measure}[os.Args[1]](lines)
}

func roundTrip(lines [][]byte) {
	for _, line := range lines {
		var answer any
		record, err := ramparttrace.DeserializeRecord(must(hex.AppendDecode(nil, line)))
		if refused, ok := errors.AsType[*ramparttrace.SchemaError](err); ok {
			answer = refused.Issues[0]
		} else {
			answer = map[string]string{"text": string(must(ramparttrace.SerializeRecord(must(record, err))))}
		}
		fmt.Printf("%s\n", must(json.Marshal(answer)))
	}
}

func measure(lines [][]byte) {
	records := make([]*ramparttrace.ResultRecord, len(lines))
	for index, line := range lines {
		records[index] = must(ramparttrace.DeserializeRecord(line))
	}
	jobs := []struct {
		name  string
		run   func(index int)
		times []float64
	}{
		{name: "DeserializeRecord", run: func(index int) { must(ramparttrace.DeserializeRecord(lines[index])) }},
		{name: "json.Unmarshal into any", run: func(index int) { must(0, json.Unmarshal(lines[index], new(any))) }},
		{name: "SerializeRecord", run: func(index int) { must(ramparttrace.SerializeRecord(records[index])) }},
	}
	const rounds = 15
	for range rounds {
		for position, job := range jobs {
			runtime.GC()
			start := time.Now()
			for index := range lines {
				job.run(index)
			}
			jobs[position].times = append(job.times, time.Since(start).Seconds()*1000)
		}
	}
	var members []string
	for _, job := range jobs {
		slices.Sort(job.times)
		members = append(members, fmt.Sprintf("%q: %f", job.name, job.times[rounds/2]))
	}
	fmt.Printf("{%s}\n", strings.Join(members, ", "))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
