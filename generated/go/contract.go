// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	_ "embed"
	"encoding/json"
)

var (
	//go:embed embedded/schema.json
	schemaJSON []byte
	//go:embed embedded/rules.json
	rulesJSON []byte
	//go:embed embedded/limits.json
	limitsJSON []byte
)

var limits = load[struct {
	MaxDepth         int   `json:"max_depth"`
	MaxIntegerDigits int   `json:"max_integer_digits"`
	MaxIntegerField  int64 `json:"max_integer_field"`
	MaxRecordBytes   int   `json:"max_record_bytes"`
}](limitsJSON)

// load parses one of the embedded files.
func load[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err)
	}
	return value
}
