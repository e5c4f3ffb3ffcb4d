# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Checks plain values against the schema and the rules, and words the validator's errors as issues."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError
from jsonschema_rs import ValidationErrorKind as Kind

from ._contract import load
from ._issues import MAX_ISSUES, Issue, SchemaError, UnsupportedSchemaVersionError, printable, to_pointer
from ._keywords import KEYWORDS
from .models import VERSION

# The validator builds all of its errors at once, at kilobytes each, so a larger record is asked only for its first.
_MAX_BYTES_FOR_ALL_ERRORS = 2**17

_SCHEMA = load("schema.json")
# The mask keeps a record's own text, which may be huge or hostile, out of messages.
_VALIDATOR = Draft202012Validator(_SCHEMA, keywords=KEYWORDS, mask="the value")
_VERSION_KEY: str = load("stamp.json")["key"]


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
        owner = reduce(getitem, error.schema_path[:-1], _SCHEMA)
        # The schema notes the issue that each of its rules stands for.
        if isinstance(owner.get("issue"), list):
            code, message = owner["issue"]
            yield Issue(code, path, message)
        elif isinstance(error.kind, Kind.Required):
            yield Issue("schema", path + to_pointer([error.kind.property]), "is required")
        else:
            yield Issue("schema", path, error.message)


def _one_for_each_defect(issues: Iterable[Issue]) -> list[Issue]:
    """A value has one issue, a rule's if any. A rule across fields says nothing while one of them is at fault."""
    by_path: dict[str, Issue] = {}
    for issue in issues:
        if issue.path not in by_path or issue.code != "schema":
            by_path[issue.path] = issue
    parents = {path.rpartition("/")[0] for path in by_path if path}
    return [issue for path, issue in by_path.items() if path not in parents]
