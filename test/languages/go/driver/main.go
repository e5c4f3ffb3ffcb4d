// Uses the binding as a consumer does. The protocol is in test/languages/language.ts.
package main

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	rt "example.com/app/ramparttrace"
)

func main() {
	map[string]func(path string){"round-trip": roundTrip, "log": writeLog, "time": measure}[os.Args[1]](os.Args[2])
}

func roundTrip(path string) {
	for _, line := range linesOf(path) {
		record, err := rt.DeserializeRecord(must(hex.AppendDecode(nil, line)))
		if refused, ok := errors.AsType[*rt.SchemaError](err); ok {
			answer(map[string]any{"code": refused.Issues[0].Code, "path": refused.Issues[0].Path, "paths": pathsOf(refused)})
		} else {
			answer(map[string]any{"text": string(must(rt.SerializeRecord(must(record, err))))})
		}
	}
}

func pathsOf(refused *rt.SchemaError) (paths []string) {
	for _, issue := range refused.Issues {
		paths = append(paths, issue.Path)
	}
	return paths
}

func writeLog(path string) {
	defer answer(map[string]any{})
	log := must(rt.OpenWorkerLog(path + ".log"))
	for line := range rt.ReadRecords(must(os.Open(path))) {
		record := must(line.Record())
		nodeid := *record.PytestNodeid
		switch nodeid {
		case "fails":
			return
		case "refused":
			record.Result.Population.Index = record.Result.Population.Size
		}
		if err := log.Write(nodeid, record.Result); (err != nil) != (nodeid == "refused") {
			panic(fmt.Sprintf("%s: %v", nodeid, err))
		}
	}
	must(0, log.Finish(&rt.Shard{ID: "only", Index: 0, Count: 1, Logs: 1}))
}

func linesOf(path string) [][]byte {
	return bytes.Split(bytes.TrimSuffix(must(os.ReadFile(path)), []byte("\n")), []byte("\n"))
}

func answer(members map[string]any) {
	fmt.Printf("%s\n", must(json.Marshal(members)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
