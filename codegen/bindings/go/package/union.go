//lint:file-ignore U1000 Only a schema that has a union needs these.

package ramparttrace

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// readUnion reads an object into the one of places that its string under key names.
func readUnion(decoder *jsontext.Decoder, key string, places map[string]any) error {
	text, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	var members map[string]jsontext.Value
	var tag string
	if err := errors.Join(jsonv2.Unmarshal(text, &members), jsonv2.Unmarshal(members[key], &tag)); err != nil {
		return err
	}
	place, isKnown := places[tag]
	if !isKnown {
		return fmt.Errorf("%q names no variant", key)
	}
	return jsonv2.Unmarshal(text, place, readOptions)
}

// writeUnion writes the one of these pointers that is not nil.
func writeUnion(encoder *jsontext.Encoder, variants ...any) error {
	set := slices.DeleteFunc(variants, func(variant any) bool { return reflect.ValueOf(variant).IsNil() })
	if len(set) != 1 {
		return fmt.Errorf("a union needs exactly one variant, not %d", len(set))
	}
	return jsonv2.MarshalEncode(encoder, set[0])
}
