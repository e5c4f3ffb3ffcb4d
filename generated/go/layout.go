// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	"reflect"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// definition ties a generated struct to its place in the schema.
type definition struct {
	goType   reflect.Type
	pointer  string
	unionKey string // In a union, the key that names the variant.
}

// layout is all that checking, filling and writing need to know of a generated struct.
type layout struct {
	definition
	schema *jsonschema.Schema
	// The struct's fields in order, without Extra, which follows them. A union has a field for each variant's name.
	fields  []field
	indexOf map[string]int
}

type field struct {
	key        string
	isOptional bool
}

func (l *layout) isRecord() bool {
	return l.pointer == ""
}

var layouts = sync.OnceValue(func() map[reflect.Type]*layout {
	compiler, all := newCompiler(), map[reflect.Type]*layout{}
	for _, defined := range definitions {
		one := &layout{defined, compiler.MustCompile(schemaURL + "#" + defined.pointer), nil, map[string]int{}}
		for key, property := range one.schema.Properties {
			one.schema.Properties[key] = target(property)
		}
		for member := range defined.goType.Fields() {
			if key, _, isOptional := strings.Cut(member.Tag.Get("json"), ","); key != "" {
				one.indexOf[key] = len(one.fields)
				one.fields = append(one.fields, field{key, isOptional})
			}
		}
		all[defined.goType] = one
	}
	return all
})
