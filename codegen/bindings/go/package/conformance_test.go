package ramparttrace

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// For the other defects, a language's parser may refuse first.
var exactCodes = []Code{CodeSchema, CodeUnsupportedVersion, CodeTimestamp, CodeIndexRange, CodeIntegerNotation}

type conformanceCase struct {
	Name, Text, Path string
	Valid            bool
	Code             Code
}

func TestConformance(t *testing.T) {
	corpus, err := os.ReadFile("conformance/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	// An empty file fails too, as it must: Decode then gives io.EOF.
	for decoder, isFirst := json.NewDecoder(bytes.NewReader(corpus)), true; isFirst || decoder.More(); isFirst = false {
		var c conformanceCase
		if err := decoder.Decode(&c); err != nil {
			t.Fatalf("conformance/cases.jsonl: %v", err)
		}
		if c.Valid {
			t.Run(c.Name, c.isKept)
		} else {
			t.Run(c.Name, c.isRefused)
		}
	}
}

func (c conformanceCase) isKept(t *testing.T) {
	record, err := DeserializeRecord([]byte(c.Text))
	if err != nil {
		t.Fatal(err)
	}
	written, err := SerializeRecord(record)
	if err != nil {
		t.Fatal(err)
	}
	again, err := DeserializeRecord(written)
	if err != nil || !reflect.DeepEqual(again, record) || !isSame(plain(t, []byte(c.Text)), plain(t, written)) {
		t.Fatalf("came back as %s (%v)", written, err)
	}
}

func (c conformanceCase) isRefused(t *testing.T) {
	_, err := DeserializeRecord([]byte(c.Text))
	refused, ok := errors.AsType[*SchemaError](err)
	if !ok {
		t.Fatalf("got %v, want a SchemaError", err)
	}
	issue := refused.Issues[0]
	if slices.Contains(exactCodes, c.Code) && (issue.Code != c.Code || !strings.HasPrefix(issue.Path+"/", c.Path+"/")) {
		t.Fatalf("got %v, want %s at %q", issue, c.Code, c.Path)
	}
}

func plain(t *testing.T, text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

// isSame allows a number to be spelt differently, and a null member to come back absent.
func isSame(before, after any) bool {
	switch before := before.(type) {
	case map[string]any:
		object, ok := after.(map[string]any)
		for key, member := range before {
			ok = ok && isSame(member, object[key])
			delete(object, key)
		}
		return ok && len(object) == 0
	case []any:
		array, ok := after.([]any)
		return ok && slices.EqualFunc(before, array, isSame)
	case json.Number:
		return toDouble(before) == toDouble(after)
	}
	return before == after
}
