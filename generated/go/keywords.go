// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/text/message"
)

// compileKeywords gives the one keyword of ours that a subschema has, if any: "check", "eachItem" or "unlessNull".
func compileKeywords(context *jsonschema.CompilerContext, subschema map[string]any) (jsonschema.SchemaExt, error) {
	if _, isArray := subschema["eachItem"]; isArray {
		return eachItem{context.Enqueue([]string{"eachItem"})}, nil
	}
	if _, isNullable := subschema["unlessNull"]; isNullable {
		return unlessNull{context.Enqueue([]string{"unlessNull"})}, nil
	}
	if rule, isCheck := subschema["check"].(map[string]any); isCheck {
		return compileCheck(rule), nil
	}
	return nil, nil
}

// eachItem stands in for "items", which would keep an error for each of a million bad items.
type eachItem struct{ schema *jsonschema.Schema }

func (e eachItem) Validate(context *jsonschema.ValidatorContext, value any) {
	array, _ := value.([]any)
	for index, bad := 0, 0; index < len(array) && bad < maxIssues; index++ {
		if err := context.Validate(target(e.schema), array[index], []string{strconv.Itoa(index)}); err != nil {
			context.AddErr(err)
			bad++
		}
	}
}

// unlessNull applies a schema to anything but null, in half the steps that "if" and "else" take.
type unlessNull struct{ schema *jsonschema.Schema }

func (u unlessNull) Validate(context *jsonschema.ValidatorContext, value any) {
	if value != nil {
		context.AddErr(context.Validate(target(u.schema), value, nil))
	}
}

// target saves the validator the step through a "$ref", which has no other keyword beside it in our schema.
func target(schema *jsonschema.Schema) *jsonschema.Schema {
	return cmp.Or(schema.Ref, schema)
}

// check is what JSON Schema cannot state. As an extension of a schema, the validator gives it each value that it is for.
type check func(value any) *violation

func (c check) Validate(context *jsonschema.ValidatorContext, value any) {
	if found := c(value); found != nil {
		context.AddError(found)
	}
}

// violation is a failed check, as one of the validator's kinds of error.
type violation struct {
	code    Code
	message string
	keys    []string // The fields that a rule across fields is about.
}

func (v *violation) KeywordPath() []string                   { return nil }
func (v *violation) LocalizedString(*message.Printer) string { return v.message }

func compileCheck(rule map[string]any) check {
	text := func(key string) string { value, _ := rule[key].(string); return value }
	code, left, right := Code(text("code")), text("left"), text("right")
	switch text("rule") {
	case "integer":
		return checkInteger
	case "number":
		return checkNumber
	case "unmet":
		unmet := &violation{code: CodeSchema, message: text("message")}
		for _, key := range rule["keys"].([]any) {
			unmet.keys = append(unmet.keys, key.(string))
		}
		return func(any) *violation { return unmet }
	case "pattern":
		pattern := regexp.MustCompile(text("pattern"))
		return func(value any) *violation {
			if found, ok := value.(string); ok && !pattern.MatchString(found) {
				return &violation{code: code, message: text("message")}
			}
			return nil
		}
	case "less-than":
		return func(value any) *violation {
			if object, _ := value.(map[string]any); toDouble(object[left]) >= toDouble(object[right]) {
				return &violation{code, fmt.Sprintf("%q must be less than %q", left, right), []string{left, right}}
			}
			return nil
		}
	}
	panic("schema.json has a check of the unknown kind " + text("rule"))
}

// checkInteger leaves a number with a true fraction to the schema's "type".
func checkInteger(value any) *violation {
	double := toDouble(value)
	if number, _ := value.(json.Number); isFloat(string(number)) && double == math.Trunc(double) {
		return &violation{code: CodeIntegerNotation, message: "must be written without a fraction or an exponent"}
	}
	if bound := limits.MaxIntegerField; math.Abs(double) > float64(bound) {
		return &violation{code: CodeLimit, message: fmt.Sprintf("must be between -%d and %d", bound, bound)}
	}
	return nil
}

func checkNumber(value any) *violation {
	if math.IsInf(toDouble(value), 0) {
		return &violation{code: CodeNonFinite, message: tooLargeForDouble}
	}
	return nil
}

// toDouble gives an infinity for a number that overflows, and NaN, which no comparison holds for, for any other value.
func toDouble(value any) float64 {
	number, ok := value.(json.Number)
	if !ok {
		return math.NaN()
	}
	double, _ := strconv.ParseFloat(string(number), 64)
	return double
}
