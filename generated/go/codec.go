// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

// Package ramparttrace has types, a strict codec and a worker log for RAMPART evaluation records.
//
// Every struct keeps the fields that it does not declare in Extra. There and in maps a number is read as a
// [json.Number], so that an integer of any size stays exact. An optional field is nil when it is absent or null, and
// nil is written as absent.
//
// encoding/json validates each struct, and keeps its unknown fields. In a struct of your own, give it a named field:
// embedding would promote its JSON methods, which know nothing of your other fields.
package ramparttrace

import (
	"cmp"
	"reflect"
)

// Options changes how records are read and written. The zero value gives the defaults.
type Options struct {
	// MaxBytes is the size of the largest record. The default is 64 MiB. A larger one also allows more keys and values.
	MaxBytes int
}

func (o Options) maxBytes() int {
	return cmp.Or(o.MaxBytes, limits.MaxRecordBytes)
}

func (o Options) maxValues() int {
	return int(float64(limits.MaxRecordValues) * max(1, float64(o.maxBytes())/float64(limits.MaxRecordBytes)))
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
	record := new(ResultRecord)
	if err := deserialize(data, record, o); err != nil {
		return nil, err
	}
	return record, nil
}

// SerializeRecord is [SerializeRecord] with these options.
func (o Options) SerializeRecord(record *ResultRecord) ([]byte, error) {
	return serialize(record, o)
}

// deserialize reads a record or a part of one. It leaves target as it is unless the text is valid.
func deserialize[T any](data []byte, target *T, o Options) error {
	value, err := o.check(data, layouts()[reflect.TypeFor[T]()])
	if err == nil {
		*target = *new(T)
		fill(reflect.ValueOf(target).Elem(), value)
	}
	return err
}

// serialize writes a record or a part of one, and checks the text as a reader would.
func serialize[T any](value *T, o Options) ([]byte, error) {
	data, err := encode(value)
	if err != nil {
		return nil, err
	}
	if _, err := o.check(data, layouts()[reflect.TypeFor[T]()]); err != nil {
		return nil, err
	}
	return data, nil
}

// check gives the plain value of a text that obeys the limits, the schema and every rule.
func (o Options) check(data []byte, of *layout) (any, error) {
	if len(data) > o.maxBytes() {
		return nil, tooLarge(o.maxBytes())
	}
	parsed := &document{maxDepth: limits.MaxDepth, maxValues: o.maxValues()}
	if !of.isRecord() {
		// A part must still fit when it is put in a record.
		parsed.maxDepth--
	}
	if err := parsed.parse(data); err != nil {
		return nil, err
	}
	if of.isRecord() {
		if err := checkVersion(parsed.value); err != nil {
			return nil, err
		}
	}
	return parsed.value, validate(parsed, of.schema)
}
