// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// document is JSON text as plain values, with each number as a json.Number.
type document struct {
	maxDepth, maxValues int

	value   any
	count   int // The keys and values read so far.
	hasFlaw bool
	scratch []byte // Reused for each string that has escapes.
}

// flaw stands in for a value that no record may hold. It is not reported at once, since a repeated key may replace it.
type flaw struct {
	code    Code
	message string
}

const halfAPair = "half of a surrogate pair, as when text is cut inside an emoji; cut between characters"

// badKey replaces a key with a lone surrogate. It is not UTF-8, so no other key equals it.
const badKey = "\xff"

const byteOrderMark = "\ufeff"

// parse reads RFC 8259 JSON in UTF-8.
func (d *document) parse(data []byte) (err error) {
	if bytes.HasPrefix(data, []byte(byteOrderMark)) {
		return refusal(CodeSyntax, "", "starts with a byte order mark; remove it")
	}
	// The decoder counts a lone surrogate as invalid UTF-8.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	d.value, err = d.read(decoder)
	// This comes first, since a text may be cut inside a character.
	if err == io.EOF || errors.Is(err, io.ErrUnexpectedEOF) {
		return refusal(CodeSyntax, "", "is not JSON: it is empty or was cut short")
	}
	if !utf8.Valid(data) {
		return refusal(CodeSyntax, "", "is not UTF-8")
	}
	if cause, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return refusal(CodeSyntax, "", fmt.Sprintf("is not JSON: %s at byte %d", printable(cause.Err.Error(), 120), cause.ByteOffset))
	} else if err != nil {
		return err
	}
	if _, err := decoder.ReadToken(); err != io.EOF {
		return refusal(CodeSyntax, "", "has text after the record; give one record at a time")
	}
	return nil
}

// read gives the decoder's next value.
func (d *document) read(decoder *jsontext.Decoder) (any, error) {
	if d.count++; d.count > d.maxValues {
		advice := "store bulk data as a string, or raise the size limit"
		return nil, refusal(CodeLimit, "", fmt.Sprintf("has more than %d keys and values; %s", d.maxValues, advice))
	}
	if decoder.PeekKind() == '"' {
		text, isWellFormed, err := d.readString(decoder)
		if err == nil && !isWellFormed {
			return d.flaw(CodeLoneSurrogate, "has "+halfAPair), nil
		}
		return text, err
	}
	token, err := decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	if decoder.StackDepth() > d.maxDepth {
		message := fmt.Sprintf("is nested more than %d levels deep", d.maxDepth)
		return nil, refusal(CodeLimit, string(decoder.StackPointer()), message)
	}
	switch token.Kind() {
	case '{':
		return d.readObject(decoder)
	case '[':
		return d.readArray(decoder)
	case '0':
		return d.number(token.String()), nil
	case 't', 'f':
		return token.Bool(), nil
	}
	return nil, nil
}

func (d *document) readObject(decoder *jsontext.Decoder) (any, error) {
	object := map[string]any{}
	for decoder.PeekKind() != '}' {
		d.count++
		key, isWellFormed, err := d.readString(decoder)
		if err != nil {
			return nil, err
		}
		if !isWellFormed {
			key, d.hasFlaw = badKey, true
		}
		if object[key], err = d.read(decoder); err != nil {
			return nil, err
		}
	}
	_, err := decoder.ReadToken()
	return object, err
}

func (d *document) readArray(decoder *jsontext.Decoder) (any, error) {
	array := []any{}
	for decoder.PeekKind() != ']' {
		item, err := d.read(decoder)
		if err != nil {
			return nil, err
		}
		array = append(array, item)
	}
	_, err := decoder.ReadToken()
	return array, err
}

func (d *document) readString(decoder *jsontext.Decoder) (text string, isWellFormed bool, err error) {
	quoted, err := decoder.ReadValue()
	if err != nil {
		return "", false, err
	}
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1]), true, nil
	}
	d.scratch, err = jsontext.AppendUnquote(d.scratch[:0], quoted)
	return string(d.scratch), err == nil, nil
}

// number keeps an integer exact. Any other number is a double, and is respelt as one so that bounds apply to that.
func (d *document) number(token string) any {
	if !isFloat(token) {
		if len(strings.TrimPrefix(token, "-")) > limits.MaxIntegerDigits {
			return d.flaw(CodeLimit, fmt.Sprintf("has more than %d digits; write it as a string", limits.MaxIntegerDigits))
		}
		return json.Number(token)
	}
	double, err := strconv.ParseFloat(token, 64)
	if err != nil {
		return d.flaw(CodeNonFinite, tooLargeForDouble)
	}
	if token = jsontext.Float(double).String(); !isFloat(token) {
		token += ".0"
	}
	return json.Number(token)
}

const tooLargeForDouble = "is too large for a double"

func isFloat(token string) bool {
	return strings.ContainsAny(token, ".eE")
}

func (d *document) flaw(code Code, message string) flaw {
	d.hasFlaw = true
	return flaw{code, message}
}

// flaws gives an issue for each flaw that is still in the document.
func (d *document) flaws() (issues []Issue) {
	var visit func(value any, keys []string)
	visit = func(value any, keys []string) {
		if len(issues) == maxIssues {
			return
		}
		switch value := value.(type) {
		case flaw:
			issues = append(issues, Issue{value.code, toPointer(keys...), value.message})
		case []any:
			for index, item := range value {
				visit(item, append(keys, strconv.Itoa(index)))
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				if key == badKey {
					visit(flaw{CodeLoneSurrogate, "has a key with " + halfAPair}, keys)
				} else {
					visit(value[key], append(keys, key))
				}
			}
		}
	}
	if d.hasFlaw {
		visit(d.value, nil)
	}
	return issues
}
