"""Checks plain values against the schema and the rules, and words the validator's errors as issues."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError
from jsonschema_rs import ValidationErrorKind as Kind

from ._contract import load
from ._issues import MAX_ISSUES, Issue, SchemaError, UnsupportedSchemaVersionError, printable, to_pointer
from ._rules import KEYWORDS, NOTE, Schema, add_rules, objects_in, schema_at
from .models import VERSION

# The validator builds all of its errors at once, at kilobytes each, so a larger record is asked only for its first.
_MAX_BYTES_FOR_ALL_ERRORS = 2**17


def _prepare_schema() -> Schema:
    schema: Schema = load("schema.json")
    add_rules(schema, load("rules.json")["rules"])
    for node in objects_in(schema):
        match node.get("anyOf"):
            # Even the first error of an `anyOf` holds every error of its branches.
            case [other, {"type": "null"} as null] | [{"type": "null"} as null, other]:
                del node["anyOf"]
                node.update({"if": null, "else": other})
    return schema


_SCHEMA = _prepare_schema()
# The mask keeps a record's own text, which may be huge or hostile, out of messages.
_VALIDATOR = Draft202012Validator(_SCHEMA, keywords=KEYWORDS, mask="the value")
_VERSION_KEY = next(key for key in _SCHEMA["required"] if _SCHEMA["properties"][key].get("const") == VERSION)


def check_version(value: object) -> None:
    """Anything but an object is left to the schema."""
    if not isinstance(value, dict) or (found := value.get(_VERSION_KEY)) == VERSION:
        return
    shown = f'"{printable(found, 40)}"' if isinstance(found, str) else "missing or not a string"
    message = f'is {shown}, and this package takes "{VERSION}"; migrate an older record, or vendor a newer package'
    raise UnsupportedSchemaVersionError([Issue("unsupported-version", to_pointer([_VERSION_KEY]), message)])


def check_schema(value: Any, size: int) -> None:
    """`size` is that of the value's text."""
    try:
        _VALIDATOR.validate(value)
    except ValidationError as first:
        errors = _VALIDATOR.iter_errors(value) if size <= _MAX_BYTES_FOR_ALL_ERRORS else [first]
        raise SchemaError(_one_for_each_defect(islice(_to_issues(errors), MAX_ISSUES))) from None


def _to_issues(errors: Iterable[ValidationError]) -> Iterator[Issue]:
    for error in errors:
        path = to_pointer(error.instance_path)
        owner = schema_at(_SCHEMA, to_pointer(error.schema_path[:-1]))
        if isinstance(owner.get(NOTE), list):
            code, message = owner[NOTE]
            yield Issue(code, path, message)
        elif isinstance(error.kind, Kind.Required):
            yield Issue("schema", path + to_pointer([error.kind.property]), "is required")
        elif not isinstance(error.kind, Kind.AnyOf):
            yield Issue("schema", path, error.message)
        # Beside `properties` an `anyOf` is a condition across fields. Elsewhere it is a choice of types.
        elif "properties" in owner:
            yield Issue("schema", path, f"has fields that do not go together. {owner.get('description', '')}")
        else:
            yield from _to_issues(_meant_branch(error.kind.context, error.instance_path))


def _meant_branch(branches: list[list[ValidationError]], place: list[Any]) -> list[ValidationError]:
    """The last branch of a choice that is not ruled out, or else the first."""
    return next((errors for errors in reversed(branches) if not _rules_out(errors, place)), branches[0])


def _rules_out(errors: list[ValidationError], place: list[Any]) -> bool:
    """Whether the value is of another type altogether, or has a key that the branch forbids."""
    return any(
        (isinstance(error.kind, Kind.Type) and error.instance_path == place)
        or (isinstance(error.kind, Kind.FalseSchema) and error.instance_path[:-1] == place)
        for error in errors
    )


def _one_for_each_defect(issues: Iterable[Issue]) -> list[Issue]:
    """A value has one issue, a rule's if any. A rule across fields says nothing while one of them is at fault."""
    by_path: dict[str, Issue] = {}
    for issue in issues:
        if issue.path not in by_path or issue.code != "schema":
            by_path[issue.path] = issue
    parents = {path.rpartition("/")[0] for path in by_path if path}
    return [issue for path, issue in by_path.items() if path not in parents]
