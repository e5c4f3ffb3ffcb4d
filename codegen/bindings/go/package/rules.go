package ramparttrace

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/text/message"
)

// rule is an entry of the rules file.
type rule struct {
	Rule        string
	Code        Code
	At          []string
	Left, Right string
	Pattern     string
	Accepts     []string
}

// check is what JSON Schema cannot state. As an extension of a schema, the validator gives it each value that it is for.
type check func(value any) *violation

func (c check) Validate(context *jsonschema.ValidatorContext, value any) {
	if found := c(value); found != nil {
		context.AddError(found)
	}
}

// violation is a failed check, as one of the validator's kinds of error.
type violation flaw

func (v *violation) KeywordPath() []string                   { return nil }
func (v *violation) LocalizedString(*message.Printer) string { return v.message }

func (r rule) compile() check {
	switch r.Rule {
	case "timestamp":
		pattern := regexp.MustCompile(r.Pattern)
		return func(value any) *violation {
			if text, ok := value.(string); ok && !pattern.MatchString(text) {
				return &violation{r.Code, "must be an ISO 8601 timestamp, such as " + r.Accepts[0]}
			}
			return nil
		}
	case "less-than":
		return func(value any) *violation {
			if object, _ := value.(map[string]any); toDouble(object[r.Left]) >= toDouble(object[r.Right]) {
				return &violation{r.Code, fmt.Sprintf("%q must be less than %q", r.Left, r.Right)}
			}
			return nil
		}
	}
	panic("rules.json has a rule of the unknown kind " + r.Rule)
}

// numericCheck gives the check that follows from a schema's type, if there is one.
func numericCheck(types *jsonschema.Types) check {
	switch {
	case types == nil:
		return nil
	case slices.Contains(types.ToStrings(), "number"):
		return checkNumber
	case slices.Contains(types.ToStrings(), "integer"):
		return checkInteger
	}
	return nil
}

func checkInteger(value any) *violation {
	if number, _ := value.(json.Number); isFloat(string(number)) {
		return &violation{CodeIntegerNotation, "must be written without a fraction or an exponent"}
	}
	if bound := limits.MaxIntegerField; math.Abs(toDouble(value)) > float64(bound) {
		return &violation{CodeLimit, fmt.Sprintf("must be between -%d and %d", bound, bound)}
	}
	return nil
}

func checkNumber(value any) *violation {
	if math.IsInf(toDouble(value), 0) {
		return &violation{CodeNonFinite, tooLargeForDouble}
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
