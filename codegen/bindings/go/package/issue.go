package ramparttrace

import (
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Code says why a record was refused. Codes are stable; the wording of messages is not.
type Code string

// The codes of the contract.
const (
	CodeSyntax             Code = "syntax"
	CodeUnsupportedVersion Code = "unsupported-version"
	CodeSchema             Code = "schema"
	CodeIntegerNotation    Code = "integer-notation"
	CodeNonFinite          Code = "non-finite"
	CodeLoneSurrogate      Code = "lone-surrogate"
	CodeTimestamp          Code = "timestamp"
	CodeIndexRange         Code = "index-range"
	CodeLimit              Code = "limit"
	CodeNotJSON            Code = "not-json"
)

const maxIssues = 100

// Issue is one defect in a record.
type Issue struct {
	Code Code `json:"code"`
	// Path is a JSON Pointer. For a missing field it names the field, and for a rule across fields their object.
	Path string `json:"path"`
	// Message says what is wrong, in one line that is safe to print.
	Message string `json:"message"`
}

// String gives the issue as one line that is safe to print.
func (i Issue) String() string {
	if i.Path == "" {
		return fmt.Sprintf("%s  [%s]", i.Message, i.Code)
	}
	return fmt.Sprintf("%s  %s  [%s]", printable(i.Path, 120), i.Message, i.Code)
}

// SchemaError says that a record is invalid.
type SchemaError struct {
	// Issues are its defects: at least one, and at most 100.
	Issues []Issue
}

// Error gives the first issue, and how many follow.
func (e *SchemaError) Error() string {
	if len(e.Issues) > 1 {
		return fmt.Sprintf("%s (and %d more)", e.Issues[0], len(e.Issues)-1)
	}
	return e.Issues[0].String()
}

func refusal(code Code, path, message string) error {
	return &SchemaError{Issues: []Issue{{code, path, message}}}
}

func tooLarge(maxBytes int) error {
	return refusal(CodeLimit, "", fmt.Sprintf("is larger than the limit of %d bytes", maxBytes))
}

func toPointer(keys ...string) string {
	var pointer jsontext.Pointer
	for _, key := range keys {
		pointer = pointer.AppendToken(key)
	}
	return string(pointer)
}

// printable makes untrusted text one short line that a terminal does not act on.
func printable(text string, maxBytes int) string {
	if len(text) > maxBytes {
		text = text[:maxBytes] + "..."
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}
