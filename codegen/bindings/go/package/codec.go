// Package ramparttrace has types and a strict codec for RAMPART evaluation records.
//
// Every struct keeps the fields that it does not declare in Extra. There and in maps a number is read as a
// [json.Number], so that an integer of any size stays exact. An optional field is nil when it is absent or null, and
// nil is written as absent.
package ramparttrace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Options changes how records are read and written. The zero value gives the defaults.
type Options struct {
	// MaxBytes is the size of the largest record. The default is 64 MiB.
	MaxBytes int
}

// DeserializeRecord reads one record from JSON text, and checks the schema and every rule.
// It refuses an invalid record with a [*SchemaError].
func DeserializeRecord(data []byte) (*ResultRecord, error) {
	return Options{}.DeserializeRecord(data)
}

// SerializeRecord writes a record as one line of JSON, with no line break, but only if [DeserializeRecord] would take
// it back. It refuses an invalid record with a [*SchemaError].
func SerializeRecord(record *ResultRecord) ([]byte, error) {
	return Options{}.SerializeRecord(record)
}

// DeserializeRecord is [DeserializeRecord] with these options.
func (o Options) DeserializeRecord(data []byte) (*ResultRecord, error) {
	parsed, err := o.check(data)
	if err != nil {
		return nil, err
	}
	// The library would merge the values of a repeated key, where the last must win.
	if parsed.hasRepeatedKey {
		if data, err = jsonv2.Marshal(parsed.value, writeOptions); err != nil {
			return nil, err
		}
	}
	record := new(ResultRecord)
	if err := jsonv2.Unmarshal(data, (*bareRecord)(record), readOptions); err != nil {
		return nil, err
	}
	return record, nil
}

// SerializeRecord is [SerializeRecord] with these options.
func (o Options) SerializeRecord(record *ResultRecord) ([]byte, error) {
	data, err := jsonv2.Marshal((*bareRecord)(record), writeOptions)
	if err != nil {
		return nil, unwritable(err)
	}
	if _, err := o.check(data); err != nil {
		return nil, err
	}
	return data, nil
}

// UnmarshalJSON calls [DeserializeRecord], so that encoding/json cannot read a record unchecked.
func (r *ResultRecord) UnmarshalJSON(data []byte) error {
	record, err := DeserializeRecord(data)
	if err == nil {
		*r = *record
	}
	return err
}

// MarshalJSON calls [SerializeRecord], so that encoding/json keeps unknown fields.
func (r ResultRecord) MarshalJSON() ([]byte, error) {
	return SerializeRecord(&r)
}

// bareRecord lacks the two methods above, which would call themselves.
type bareRecord ResultRecord

func (o Options) check(data []byte) (*document, error) {
	if maxBytes := cmp.Or(o.MaxBytes, limits.MaxRecordBytes); len(data) > maxBytes {
		return nil, refusal(CodeLimit, "", fmt.Sprintf("is larger than the limit of %d bytes", maxBytes))
	}
	parsed, err := parse(data)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(parsed.value); err != nil {
		return nil, err
	}
	if issues := parsed.flaws(); len(issues) > 0 {
		return nil, &SchemaError{Issues: issues}
	}
	return parsed, checkSchema(parsed.value)
}

var readOptions = jsonv2.JoinOptions(
	// The text is known to repeat no key, which saves looking.
	jsontext.AllowDuplicateNames(true),
	jsonv2.WithUnmarshalers(jsonv2.UnmarshalFromFunc(func(decoder *jsontext.Decoder, value *any) (err error) {
		*value, err = new(document).read(decoder)
		return err
	})),
)

var writeOptions = jsonv2.JoinOptions(
	jsonv2.Deterministic(true),
	jsonv2.WithMarshalers(jsonv2.MarshalFunc(func(number json.Number) ([]byte, error) { return json.Marshal(number) })),
)

// unwritable words the reason why the library could not write a value.
func unwritable(err error) error {
	var path jsontext.Pointer
	if cause, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		path = cause.JSONPointer
	}
	if cause, ok := errors.AsType[*jsonv2.SemanticError](err); ok {
		path = cause.JSONPointer
		if cause.GoType != nil && reflect.Zero(cause.GoType).CanFloat() {
			return refusal(CodeNonFinite, string(path), "is NaN or infinite, which JSON cannot hold")
		}
	}
	return refusal(CodeNotJSON, string(path), "cannot be written as JSON: "+printable(err.Error(), 200))
}
