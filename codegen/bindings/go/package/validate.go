package ramparttrace

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// checkVersion leaves anything but an object to the schema.
func checkVersion(value any) error {
	object, isObject := value.(map[string]any)
	if !isObject || object[versionKey] == Version {
		return nil
	}
	shown := "missing or not a string"
	if found, ok := object[versionKey].(string); ok {
		shown = `"` + printable(found, 40) + `"`
	}
	advice := "migrate an older record, or vendor a newer package"
	return refusal(CodeUnsupportedVersion, toPointer(versionKey), fmt.Sprintf("is %s, and this package takes %q; %s", shown, Version, advice))
}

// validate refuses a document that has flaws or breaks the schema, with one issue for each defect.
func validate(parsed *document, schema *jsonschema.Schema) error {
	issues := parsed.flaws()
	if failure, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(parsed.value)); ok {
		issues = addSchemaIssues(issues, failure)
	}
	if len(issues) == 0 {
		return nil
	}
	slices.SortStableFunc(issues, func(a, b Issue) int { return cmp.Compare(a.Path, b.Path) })
	return &SchemaError{Issues: slices.Clone(issues[:min(len(issues), maxIssues)])}
}

// addSchemaIssues gives a value one issue: its flaw, or else a rule's, or else the schema's. A rule across fields has
// an issue of its own, but says nothing while one of those fields is at fault.
func addSchemaIssues(flaws []Issue, failure *jsonschema.ValidationError) []Issue {
	byPath := map[string]Issue{}
	collect(failure, func(issue Issue, keys []string) {
		if _, isKnown := byPath[issue.Path]; keys == nil && (!isKnown || issue.Code != CodeSchema) {
			byPath[issue.Path] = issue
		}
	})
	for _, flaw := range flaws {
		byPath[flaw.Path] = flaw
	}
	issues := slices.Collect(maps.Values(byPath))
	collect(failure, func(issue Issue, keys []string) {
		isAtFault := func(key string) bool { return byPath[issue.Path+toPointer(key)] != Issue{} }
		if keys != nil && !slices.ContainsFunc(keys, isAtFault) {
			issues = append(issues, issue)
		}
	})
	return issues
}

// collect reports each of the validator's errors, with the keys of its fields if it is a rule across fields.
func collect(failure *jsonschema.ValidationError, report func(issue Issue, keys []string)) {
	path := toPointer(failure.InstanceLocation...)
	switch reason := failure.ErrorKind.(type) {
	case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
		for _, cause := range failure.Causes {
			collect(cause, report)
		}
	case *kind.Required:
		for _, key := range reason.Missing {
			report(Issue{CodeSchema, path + toPointer(key), "is required"}, nil)
		}
	case *violation:
		report(Issue{reason.code, path, reason.message}, reason.keys)
	default:
		report(Issue{CodeSchema, path, printable(reason.LocalizedString(english), 200)}, nil)
	}
}

// readEnum sets target to the one of the allowed values that the text spells.
func readEnum[T ~string](text []byte, target *T, allowed ...T) error {
	if !slices.Contains(allowed, T(text)) {
		return refusal(CodeSchema, "", fmt.Sprintf(`must be one of %q, not "%s"`, allowed, printable(string(text), 40)))
	}
	*target = T(text)
	return nil
}

var english = message.NewPrinter(language.English)
