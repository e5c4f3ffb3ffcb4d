package ramparttrace

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// For the other defects, a language's parser may refuse first.
var exactCodes = []Code{CodeSchema, CodeUnsupportedVersion, CodeTimestamp, CodeIndexRange, CodeIntegerNotation}

type conformanceCase struct {
	Name, Text, Path string
	Valid            bool
	Code             Code
}

type streamCase struct {
	Name, Hex string
	MaxBytes  int
	Entries   []struct {
		Line     int
		Code     Code
		CutShort bool
	}
}

func TestConformance(t *testing.T) {
	for _, c := range casesOf[conformanceCase](t, "conformance/cases.jsonl") {
		if c.Valid {
			t.Run(c.Name, c.isKept)
		} else {
			t.Run(c.Name, c.isRefused)
		}
	}
}

func TestStreams(t *testing.T) {
	for _, c := range casesOf[streamCase](t, "conformance/streams.jsonl") {
		open := func() io.Reader { return hex.NewDecoder(strings.NewReader(c.Hex)) }
		t.Run(c.Name, func(t *testing.T) {
			c.isRead(t, open())
			c.isRead(t, iotest.OneByteReader(open()))
			c.isRead(t, iotest.DataErrReader(open()))
		})
	}
}

// casesOf fails on an empty file too, as it must: Decode then gives io.EOF.
func casesOf[T any](t *testing.T, path string) (cases []T) {
	corpus, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(corpus)); cases == nil || decoder.More(); {
		var c T
		if err := decoder.Decode(&c); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		cases = append(cases, c)
	}
	return cases
}

func (c streamCase) isRead(t *testing.T, stream io.Reader) {
	lines := slices.Collect(Options{MaxBytes: c.MaxBytes}.ReadRecords(stream))
	if len(lines) != len(c.Entries) {
		t.Fatalf("got %d lines, want %d", len(lines), len(c.Entries))
	}
	for index, want := range c.Entries {
		record, err := lines[index].Record()
		isRight := record != nil && want.Code == ""
		if refused, ok := errors.AsType[*SchemaError](err); ok {
			isRight = refused.Issues[0].Code == want.Code &&
				strings.HasPrefix(err.Error(), fmt.Sprintf("line %d: ", want.Line)) &&
				(!want.CutShort || strings.Contains(err.Error(), "cut short"))
		}
		if !isRight || lines[index].Number != want.Line {
			t.Errorf("got %v at line %d, want %+v", err, lines[index].Number, want)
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
