package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	rt "example.com/app/ramparttrace"
)

var validLine = string(must(rt.SerializeRecord(record(map[string]any{"a": []any{-1.5e-9, true, nil, "語\x01"}})))) + "\n"

// endless gives whatever the buffer already holds, which here is never a line break.
type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestAnOverlongLineIsNotHeld(t *testing.T) {
	stream := io.MultiReader(io.LimitReader(endless{}, 256<<20), strings.NewReader("\n"+validLine))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	lines := slices.Collect(rt.Options{MaxBytes: 100_000}.ReadRecords(stream))
	runtime.ReadMemStats(&after)
	_, err := lines[0].Record()
	expectIssue(t, err, rt.CodeLimit, "")
	must(lines[1].Record())
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 1<<20 {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func TestALineMaySpanManyReads(t *testing.T) {
	long := strings.Repeat("abcdefg", 100_000)
	lines := slices.Collect(rt.ReadRecords(bytes.NewReader(must(rt.SerializeRecord(record(map[string]any{"a": long}))))))
	if must(lines[0].Record()).Result.Metadata["a"] != long {
		t.Error("the text changed")
	}
}

func TestALineTornAnywhereWasCutShort(t *testing.T) {
	for end := 1; end < len(validLine)-1; end++ {
		_, err := slices.Collect(rt.ReadRecords(strings.NewReader(validLine[:end])))[0].Record()
		if err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%q: %v", validLine[:end], err)
		}
	}
}

func TestAFailedStreamIsNotTheEnd(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(io.WriteString(packer, validLine))
	must(0, packer.Flush())
	lines := slices.Collect(rt.ReadRecords(must(gzip.NewReader(&packed))))
	must(lines[0].Record())
	if _, err := lines[1].Record(); len(lines) != 2 || lines[1].Number != 2 || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Error(lines)
	}
}

func TestABreakLosesNoLine(t *testing.T) {
	lines := rt.ReadRecords(strings.NewReader(validLine + validLine))
	for range lines {
		break
	}
	if rest := slices.Collect(lines); len(rest) != 1 || rest[0].Number != 2 {
		t.Error(rest)
	}
}
