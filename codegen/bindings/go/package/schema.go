package ramparttrace

import (
	"strconv"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// compiledSchema is the embedded schema with the rules added.
type compiledSchema struct {
	root *jsonschema.Schema
	// byURL has every subschema, under the location by which errors name it.
	byURL      map[string]*jsonschema.Schema
	versionKey string
}

var schema = sync.OnceValue(func() *compiledSchema {
	const url = "urn:embedded:schema"
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(url, load[any](schemaJSON)); err != nil {
		panic(err)
	}
	compiled := &compiledSchema{root: compiler.MustCompile(url), byURL: map[string]*jsonschema.Schema{}}
	compiled.prepare(compiled.root)
	for _, rule := range load[struct{ Rules []rule }](rulesJSON).Rules {
		check := rule.compile()
		for _, pointer := range rule.At {
			subschema := compiler.MustCompile(url + pointer)
			subschema.Extensions = append(subschema.Extensions, check)
		}
	}
	for key, property := range compiled.root.Properties {
		if property.Const != nil && *property.Const == Version {
			compiled.versionKey = key
		}
	}
	return compiled
})

// prepare lists a schema and those within it, and adds the checks that follow from their types.
func (c *compiledSchema) prepare(subschema *jsonschema.Schema) {
	if subschema == nil || c.byURL[subschema.Location] != nil {
		return
	}
	c.byURL[subschema.Location] = subschema
	if check := numericCheck(subschema.Types); check != nil {
		subschema.Extensions = append(subschema.Extensions, check)
	}
	values, _ := subschema.AdditionalProperties.(*jsonschema.Schema)
	for _, child := range append([]*jsonschema.Schema{subschema.Ref, subschema.Items2020, values}, subschema.AnyOf...) {
		c.prepare(child)
	}
	for _, property := range subschema.Properties {
		c.prepare(property)
	}
	if subschema.Items2020 != nil {
		subschema.Extensions = append(subschema.Extensions, items{subschema.Items2020})
		subschema.Items2020 = nil
	}
}

// items stands in for the keyword of that name, which would keep an error for each of a million bad items.
type items struct{ each *jsonschema.Schema }

const maxBadItems = 10

func (i items) Validate(context *jsonschema.ValidatorContext, value any) {
	array, _ := value.([]any)
	for index, bad := 0, 0; index < len(array) && bad < maxBadItems; index++ {
		if err := context.Validate(i.each, array[index], []string{strconv.Itoa(index)}); err != nil {
			context.AddErr(err)
			bad++
		}
	}
}
