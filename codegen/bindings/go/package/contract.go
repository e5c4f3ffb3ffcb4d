package ramparttrace

import (
	_ "embed"
	"encoding/json"
	"errors"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var (
	//go:embed embedded/schema.json
	schemaJSON []byte
	//go:embed embedded/stamp.json
	stampJSON []byte
	//go:embed embedded/limits.json
	limitsJSON []byte
)

var limits = load[struct {
	MaxDepth         int   `json:"max_depth"`
	MaxIntegerDigits int   `json:"max_integer_digits"`
	MaxIntegerField  int64 `json:"max_integer_field"`
	MaxRecordBytes   int   `json:"max_record_bytes"`
}](limitsJSON)

// versionKey is the field by which a record names its version.
var versionKey = load[struct{ Key string }](stampJSON).Key

var schema = sync.OnceValue(func() *jsonschema.Schema {
	const url, keywordsURL = "urn:embedded:schema", "urn:embedded:keywords"
	compiler := jsonschema.NewCompiler()
	if err := errors.Join(compiler.AddResource(url, load[any](schemaJSON)), compiler.AddResource(keywordsURL, true)); err != nil {
		panic(err)
	}
	compiler.RegisterVocabulary(&jsonschema.Vocabulary{
		URL:        keywordsURL,
		Schema:     compiler.MustCompile(keywordsURL),
		Subschemas: []jsonschema.SchemaPath{{jsonschema.Prop("eachItem")}},
		Compile:    compileKeywords,
	})
	compiler.AssertVocabs()
	return compiler.MustCompile(url)
})

// load parses one of the embedded files.
func load[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err)
	}
	return value
}
