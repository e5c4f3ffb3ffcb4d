package ramparttrace

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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

func checkSchema(value any) error {
	err := schema().Validate(value)
	if failure, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		return &SchemaError{Issues: toIssues(failure)}
	}
	return err
}

// toIssues gives a value one issue, a rule's if any. A rule across fields says nothing while one of them is at fault.
func toIssues(failure *jsonschema.ValidationError) []Issue {
	byPath := map[string]Issue{}
	collect(failure, func(issue Issue) {
		if _, isKnown := byPath[issue.Path]; !isKnown || issue.Code != CodeSchema {
			byPath[issue.Path] = issue
		}
	})
	for _, path := range slices.Collect(maps.Keys(byPath)) {
		if path != "" {
			delete(byPath, path[:strings.LastIndexByte(path, '/')])
		}
	}
	issues := slices.SortedFunc(maps.Values(byPath), func(a, b Issue) int { return cmp.Compare(a.Path, b.Path) })
	return slices.Clone(issues[:min(len(issues), maxIssues)])
}

func collect(failure *jsonschema.ValidationError, report func(Issue)) {
	path := toPointer(failure.InstanceLocation...)
	switch reason := failure.ErrorKind.(type) {
	case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
		for _, cause := range failure.Causes {
			collect(cause, report)
		}
	case *kind.Required:
		for _, key := range reason.Missing {
			report(Issue{CodeSchema, path + toPointer(key), "is required"})
		}
	case *violation:
		report(Issue{reason.code, path, reason.message})
	default:
		report(Issue{CodeSchema, path, printable(reason.LocalizedString(english), 200)})
	}
}

var english = message.NewPrinter(language.English)
