// What a Go program can do that a JSON text cannot show.
package main

import (
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	rt "example.com/app/ramparttrace"
)

func record(metadata map[string]any) *rt.ResultRecord {
	return &rt.ResultRecord{Version: rt.Version, Result: rt.Result{
		Status:             rt.SafetyStatusSafe,
		ObservabilityLevel: rt.ObservabilityLevelToolOnly,
		Metadata:           metadata,
	}}
}

func expectIssue(t *testing.T, err error, code rt.Code, path string) {
	t.Helper()
	refused, ok := errors.AsType[*rt.SchemaError](err)
	if !ok || refused.Issues[0].Code != code || !strings.HasPrefix(refused.Issues[0].Path, path) {
		t.Errorf("got %v, want %s at %q", err, code, path)
	}
}

func TestOrdinaryValuesAreWritten(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(1), 70)
	values := map[string]any{"b": []int{1}, "a": huge, "c": json.RawMessage("{\n}"), "d": json.Number("1.0")}
	text := string(must(rt.SerializeRecord(record(values))))
	if !strings.HasSuffix(text, `"metadata":{"a":1180591620717411303424,"b":[1],"c":{},"d":1.0}}}`) {
		t.Error(text)
	}
}

func TestTheWriterRefusesWhatJSONCannotHold(t *testing.T) {
	cycle := map[string]any{}
	cycle["again"] = cycle
	for code, values := range map[rt.Code][]any{
		rt.CodeNonFinite: {math.NaN(), math.Inf(-1), float32(math.Inf(1)), json.Number("1e400")},
		rt.CodeNotJSON:   {"\xff", func() {}, make(chan int), json.Number(`1,"injected":2`), cycle},
	} {
		for _, value := range values {
			_, err := rt.SerializeRecord(record(map[string]any{"a/b": value}))
			expectIssue(t, err, code, "/result/metadata/a~1b")
		}
	}
}

func TestTheWriterChecksEveryRule(t *testing.T) {
	invalid := record(nil)
	invalid.Result.Population = &rt.PopulationRef{ID: "a", Index: 1, Size: 1}
	_, err := rt.SerializeRecord(invalid)
	expectIssue(t, err, rt.CodeIndexRange, "/result/population")
	_, err = rt.SerializeRecord(&rt.ResultRecord{})
	expectIssue(t, err, rt.CodeUnsupportedVersion, "/version")
	_, err = rt.SerializeRecord(nil)
	expectIssue(t, err, rt.CodeSchema, "")
}

func TestExtraCannotShadowAField(t *testing.T) {
	for key, value := range map[string]any{"status": "unsafe", "strategy": "absent as a field"} {
		invalid := record(nil)
		invalid.Result.Extra = map[string]any{key: value}
		_, err := rt.SerializeRecord(invalid)
		expectIssue(t, err, rt.CodeNotJSON, "/result")
	}
}

func TestACycleThroughAPartIsRefused(t *testing.T) {
	invalid := record(map[string]any{})
	invalid.Result.Metadata["again"] = &invalid.Result
	_, err := json.Marshal(invalid.Result)
	expectIssue(t, err, rt.CodeNotJSON, "/metadata/again")
}

type host struct {
	Value   rt.Result
	Pointer *rt.Result
	ByName  map[string]rt.Request
	Status  rt.SafetyStatus
	Harm    rt.HarmCategory
}

func TestEncodingJSONKeepsPartsWhole(t *testing.T) {
	const request = `{"prompt":"","Extra":1,"later":18446744073709551617}`
	const result = `{"status":"unsafe","summary":"","observability_level":"tool_only",` +
		`"turns":[{"request":` + request + `,"response":{"text":""}}],"STATUS":"safe"}`
	const text = `{"Value":` + result + `,"Pointer":` + result + `,"ByName":{"a":` + request + `},"Status":"error","Harm":"ours"}`
	read := host{Value: record(map[string]any{"stale": true}).Result}
	must(0, json.Unmarshal([]byte(text), &read))
	if read.Value.Status != rt.SafetyStatusUnsafe || read.Pointer.Extra["STATUS"] != "safe" {
		t.Error(read)
	}
	for _, value := range []any{read, &read} {
		if written := string(must(json.Marshal(value))); written != text {
			t.Error(written)
		}
	}
}

func TestEncodingJSONValidatesParts(t *testing.T) {
	for text, path := range map[string]string{
		`{"Value":{"Status":"safe","summary":"","observability_level":"tool_only"}}`: "/status",
		`{"Pointer":{"status":"safe","summary":"","observability_level":"all"}}`:     "/observability_level",
		`{"Value":null}`:      "",
		`{"ByName":{"a":{}}}`: "",
		`{"Status":"Unsafe"}`: "",
	} {
		var read host
		expectIssue(t, json.Unmarshal([]byte(text), &read), rt.CodeSchema, path)
		if !reflect.ValueOf(read.Value).IsZero() {
			t.Error(read)
		}
	}
	invalid := rt.PopulationRef{ID: "a", Index: 1, Size: 1}
	for _, value := range []any{invalid, &invalid, struct{ Of rt.PopulationRef }{invalid}} {
		_, err := json.Marshal(value)
		expectIssue(t, err, rt.CodeIndexRange, "")
	}
}

func TestEachDefectIsListedOnce(t *testing.T) {
	issuesOf := func(fields string) []string {
		text := `{"status":"safe","observability_level":"tool_only",` + fields + `}`
		refused, _ := errors.AsType[*rt.SchemaError](json.Unmarshal([]byte(text), new(rt.Result)))
		return pathsOf(refused)
	}
	got := issuesOf(`"summary":"\ud800","metadata":{"a":1e999},"population":{"id":"","index":1,"size":1,"threshold":1},` +
		`"turns":[{"request":{"prompt":1},"response":{},"eval_purpose":"stop_check"}]`)
	want := "/metadata/a /population /population/id /summary /turns/0 /turns/0/request/prompt /turns/0/response/text"
	if !slices.Equal(got, strings.Fields(want)) {
		t.Error(got)
	}
	for bad, listed := range map[int]int{60: 60, 5000: 100} {
		if got := issuesOf(`"summary":"","turns":[1` + strings.Repeat(",1", bad-1) + `]`); len(got) != listed {
			t.Errorf("%d of %d are listed", len(got), bad)
		}
	}
}

func TestALargerSizeLimitAllowsMoreValues(t *testing.T) {
	text := must(rt.SerializeRecord(record(map[string]any{"bulk": []any{}})))
	text = []byte(strings.Replace(string(text), "[]", "["+strings.Repeat("true,", 4_100_000)+"true]", 1))
	_, err := rt.Options{MaxBytes: 65 << 20}.DeserializeRecord(text)
	expectIssue(t, err, rt.CodeLimit, "")
	must(rt.Options{MaxBytes: 66 << 20}.DeserializeRecord(text))
}

func TestEncodingJSONValidatesAndKeepsUnknownFields(t *testing.T) {
	original := record(nil)
	original.Extra = map[string]any{"Version": json.Number("9007199254740993")}
	var read []rt.ResultRecord
	must(0, json.Unmarshal(must(json.Marshal([]rt.ResultRecord{*original})), &read))
	if read[0].Extra["Version"] != original.Extra["Version"] {
		t.Error(read)
	}
	expectIssue(t, json.Unmarshal([]byte("[{}]"), &read), rt.CodeUnsupportedVersion, "/version")
}

func TestTheSizeLimit(t *testing.T) {
	text := must(rt.SerializeRecord(record(nil)))
	must(rt.Options{MaxBytes: len(text)}.DeserializeRecord(text))
	_, err := rt.Options{MaxBytes: len(text) - 1}.DeserializeRecord(text)
	expectIssue(t, err, rt.CodeLimit, "")
	_, err = rt.Options{MaxBytes: len(text) - 1}.SerializeRecord(record(nil))
	expectIssue(t, err, rt.CodeLimit, "")
}

func TestErrorsAreSafeToPrint(t *testing.T) {
	invalid := record(nil)
	invalid.Result.Status = rt.SafetyStatus(strings.Repeat("\x1b[2J\n", 1000))
	_, ofStatus := rt.SerializeRecord(invalid)
	invalid.Version = string(invalid.Result.Status)
	_, ofVersion := rt.SerializeRecord(invalid)
	for _, err := range []error{ofStatus, ofVersion} {
		if text := err.Error(); strings.ContainsAny(text, "\x1b\n") || len(text) > 300 {
			t.Errorf("%q", text)
		}
	}
}

func TestAByteOrderMarkIsNamed(t *testing.T) {
	if _, err := rt.DeserializeRecord([]byte("\ufeff{}")); !strings.Contains(err.Error(), "byte order mark") {
		t.Error(err)
	}
}

func TestGoroutinesShareTheCodec(t *testing.T) {
	var group sync.WaitGroup
	for index := range 50 {
		group.Go(func() {
			read := must(rt.DeserializeRecord(must(rt.SerializeRecord(record(map[string]any{"index": index})))))
			if must(read.Result.Metadata["index"].(json.Number).Int64()) != int64(index) {
				t.Error(read)
			}
		})
	}
	group.Wait()
}
