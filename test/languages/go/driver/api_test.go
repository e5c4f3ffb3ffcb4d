// What a Go program can do that a JSON text cannot show.
package main

import (
	"encoding/json"
	"errors"
	"math"
	"math/big"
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

func TestExtraCannotOverrideAField(t *testing.T) {
	invalid := record(nil)
	invalid.Result.Extra = map[string]any{"status": "unsafe"}
	_, err := rt.SerializeRecord(invalid)
	expectIssue(t, err, rt.CodeNotJSON, "/result")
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
