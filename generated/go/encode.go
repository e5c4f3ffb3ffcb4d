// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// encode writes a value as one line of JSON, and does not validate it.
func encode(value any) ([]byte, error) {
	data, err := jsonv2.Marshal(value, writeOptions)
	if err != nil {
		return nil, unwritable(err)
	}
	return data, nil
}

var writeOptions = jsonv2.JoinOptions(
	jsonv2.Deterministic(true),
	jsonv2.WithMarshalers(jsonv2.JoinMarshalers(
		jsonv2.MarshalFunc(func(number json.Number) ([]byte, error) { return json.Marshal(number) }),
		jsonv2.MarshalToFunc(encodeGenerated),
	)),
)

// encodeGenerated writes a generated struct in place of its MarshalJSON, which calls encode.
func encodeGenerated(encoder *jsontext.Encoder, pointer json.Marshaler) error {
	value := reflect.ValueOf(pointer).Elem()
	of, isGenerated := layouts()[value.Type()]
	if !isGenerated {
		return errors.ErrUnsupported
	}
	if of.unionKey != "" {
		return encodeUnion(encoder, value)
	}
	return encodeStruct(encoder, value, of)
}

func encodeStruct(encoder *jsontext.Encoder, value reflect.Value, of *layout) error {
	extra := value.Field(len(of.fields)).Interface().(map[string]any)
	for key := range extra {
		if _, isDeclared := of.indexOf[key]; isDeclared {
			return fmt.Errorf("%q is a declared field, so Extra cannot hold it", key)
		}
	}
	err := encoder.WriteToken(jsontext.BeginObject)
	write := func(key string, member any) {
		if err == nil {
			err = encoder.WriteToken(jsontext.String(key))
		}
		if err == nil {
			err = jsonv2.MarshalEncode(encoder, member)
		}
	}
	for index, field := range of.fields {
		if member := value.Field(index); !field.isOptional || !member.IsZero() {
			write(field.key, member.Addr().Interface())
		}
	}
	for _, key := range slices.Sorted(maps.Keys(extra)) {
		write(key, extra[key])
	}
	if err != nil {
		return err
	}
	return encoder.WriteToken(jsontext.EndObject)
}

func encodeUnion(encoder *jsontext.Encoder, value reflect.Value) error {
	var set []any
	for _, variant := range value.Fields() {
		if !variant.IsNil() {
			set = append(set, variant.Interface())
		}
	}
	if len(set) != 1 {
		return fmt.Errorf("a union needs exactly one variant, not %d", len(set))
	}
	return jsonv2.MarshalEncode(encoder, set[0])
}

// unwritable words the reason why the library could not write a value.
func unwritable(err error) error {
	var path jsontext.Pointer
	if cause, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		path = cause.JSONPointer
	}
	if cause, ok := errors.AsType[*jsonv2.SemanticError](err); ok {
		path, err = cause.JSONPointer, cmp.Or(cause.Err, err)
		if cause.GoType != nil && reflect.Zero(cause.GoType).CanFloat() {
			return refusal(CodeNonFinite, string(path), "is NaN or infinite, which JSON cannot hold")
		}
	}
	return refusal(CodeNotJSON, string(path), "cannot be written as JSON: "+printable(err.Error(), 200))
}
