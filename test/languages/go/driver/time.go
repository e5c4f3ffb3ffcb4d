package main

import (
	"bytes"
	"encoding/json"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"time"

	rt "example.com/app/ramparttrace"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

func measure(path string) {
	lines := linesOf(path)
	records := make([]*rt.ResultRecord, len(lines))
	for index, line := range lines {
		records[index] = must(rt.DeserializeRecord(line))
	}
	schema := jsonschema.NewCompiler().MustCompile("schemas/" + strings.TrimPrefix(rt.Version, "rampart.") + ".schema.json")
	plainRecord := plainType(reflect.TypeFor[rt.ResultRecord]())
	jobs := map[string]func(index int){
		"read":  func(index int) { must(rt.DeserializeRecord(lines[index])) },
		"write": func(index int) { must(rt.SerializeRecord(records[index])) },
		"peer": func(index int) {
			must(0, schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(lines[index])))))
			must(0, json.Unmarshal(lines[index], reflect.New(plainRecord).Interface()))
		},
	}
	const rounds = 15
	times := map[string][]float64{}
	for range rounds {
		for name, job := range jobs {
			runtime.GC()
			start := time.Now()
			for index := range lines {
				job(index)
			}
			times[name] = append(times[name], time.Since(start).Seconds()*1000)
		}
	}
	medians := map[string]any{}
	for name, passes := range times {
		slices.Sort(passes)
		medians[name] = passes[rounds/2]
	}
	answer(medians)
}

// plainType gives the type that a team would write by hand: the same fields, with no methods and no Extra.
func plainType(of reflect.Type) reflect.Type {
	switch of.Kind() {
	case reflect.Pointer:
		return reflect.PointerTo(plainType(of.Elem()))
	case reflect.Slice:
		return reflect.SliceOf(plainType(of.Elem()))
	case reflect.String:
		return reflect.TypeFor[string]()
	case reflect.Struct:
		var fields []reflect.StructField
		for field := range of.Fields() {
			if field.Name != "Extra" {
				fields = append(fields, reflect.StructField{Name: field.Name, Type: plainType(field.Type), Tag: field.Tag})
			}
		}
		return reflect.StructOf(fields)
	}
	return of
}
