// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	"encoding/json"
	"reflect"
)

// fill sets a zero target from a plain value that has been validated, so that the text is parsed only once.
// The target takes over the value's free-form parts.
func fill(target reflect.Value, value any) {
	if value == nil {
		return
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		fill(target.Elem(), value)
	case reflect.String:
		target.SetString(value.(string))
	case reflect.Int64:
		integer, _ := value.(json.Number).Int64()
		target.SetInt(integer)
	case reflect.Float64:
		target.SetFloat(toDouble(value))
	case reflect.Slice:
		items := value.([]any)
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for index, item := range items {
			fill(target.Index(index), item)
		}
	case reflect.Map:
		fillMap(target, value.(map[string]any))
	case reflect.Struct:
		fillStruct(target, value.(map[string]any))
	default:
		target.Set(reflect.ValueOf(value))
	}
}

func fillMap(target reflect.Value, object map[string]any) {
	if target.Type() == reflect.TypeOf(object) {
		target.Set(reflect.ValueOf(object))
		return
	}
	target.Set(reflect.MakeMapWithSize(target.Type(), len(object)))
	for key, member := range object {
		typed := reflect.New(target.Type().Elem()).Elem()
		fill(typed, member)
		target.SetMapIndex(reflect.ValueOf(key), typed)
	}
}

func fillStruct(target reflect.Value, object map[string]any) {
	of := layouts()[target.Type()]
	if of.unionKey != "" {
		fill(target.Field(of.indexOf[object[of.unionKey].(string)]), object)
		return
	}
	unknown := len(object)
	for index, field := range of.fields {
		if member, isPresent := object[field.key]; isPresent {
			fill(target.Field(index), member)
			unknown--
		}
	}
	if unknown > 0 {
		for _, field := range of.fields {
			delete(object, field.key)
		}
		target.Field(len(of.fields)).Set(reflect.ValueOf(object))
	}
}
