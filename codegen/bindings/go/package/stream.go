package ramparttrace

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
)

// Line is a line of a stream that is not blank. Its record can be had only together with its error.
type Line struct {
	// Number counts from 1, and counts blank lines too.
	Number int

	record *ResultRecord
	err    error
}

// Record gives the line's record, or an error that starts with the line's number. The error wraps a [*SchemaError] if
// the line is invalid, and else the error of the stream.
func (l Line) Record() (*ResultRecord, error) {
	if l.err != nil {
		return nil, fmt.Errorf("line %d: %w", l.Number, l.err)
	}
	return l.record, nil
}

// ReadRecords reads JSON Lines, one line at a time, and goes on past an invalid line. If the stream fails, the last
// line has that error. After a break, a second loop over the same iterator goes on with the next line.
func ReadRecords(stream io.Reader) iter.Seq[Line] {
	return Options{}.ReadRecords(stream)
}

// ReadRecords is [ReadRecords] with these options.
func (o Options) ReadRecords(stream io.Reader) iter.Seq[Line] {
	lines := lineReader{source: bufio.NewReaderSize(stream, 64<<10), maxBytes: o.maxBytes()}
	return func(yield func(Line) bool) {
		for lines.err == nil {
			text, isTooLong := lines.next()
			line := Line{Number: lines.number}
			switch {
			case lines.err != nil && lines.err != io.EOF:
				line.err = lines.err
			case isTooLong:
				line.err = tooLarge(lines.maxBytes)
			case len(bytes.TrimLeft(text, " \t\r")) == 0:
				continue
			default:
				line.record, line.err = o.DeserializeRecord(text)
			}
			if !yield(line) {
				return
			}
		}
	}
}

// lineReader cuts a stream into lines. Unlike a bufio.Scanner, it can go on after one that is too long.
type lineReader struct {
	source   *bufio.Reader
	maxBytes int
	buffer   []byte
	number   int
	err      error // What ended the stream.
}

// next gives a line without its line break, which is valid until the next call. It keeps nothing past the limit.
func (r *lineReader) next() (text []byte, isTooLong bool) {
	r.number++
	r.buffer = r.buffer[:0]
	for isPartial := true; isPartial; isPartial = r.err == bufio.ErrBufferFull {
		var chunk []byte
		chunk, r.err = r.source.ReadSlice('\n')
		isTooLong = isTooLong || len(r.buffer)+len(chunk)-len(byteOrderMark+"\r\n") > r.maxBytes
		if !isTooLong {
			r.buffer = append(r.buffer, chunk...)
		}
	}
	text = bytes.TrimSuffix(bytes.TrimSuffix(r.buffer, []byte("\n")), []byte("\r"))
	if r.number == 1 {
		text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	}
	return text, isTooLong
}
