"""Checks values against the schema and the rules, and words the validator's errors as issues."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from itertools import chain, islice
from operator import getitem
from typing import Any

from jsonschema_rs import RegexOptions, Registry, ValidationErrorKind, Validator, validator_at

from ._contract import VERSION_KEY, VERSION_VALUE, load
from ._issues import MAX_ISSUES, Issue, SchemaError, UnsupportedSchemaVersionError, printable, to_pointer
from ._keywords import KEYWORDS, PLAIN_INTEGER
from ._plain import to_plain

_SCHEMA = load("schema.json")
_CLOSED = {"additionalProperties": False}
_CLOSED_SCHEMA = _SCHEMA | _CLOSED | {"$defs": {name: one | _CLOSED for name, one in _SCHEMA["$defs"].items()}}
_REGISTRY = Registry([("urn:open", _SCHEMA), ("urn:closed", _CLOSED_SCHEMA), PLAIN_INTEGER])


def checked(value: object, pointer: str = "") -> Any:
    """The plain form of a record, or of the part that the schema describes at `pointer`, if it keeps every rule."""
    issues: list[Issue] = []
    plain = to_plain(value, issues)
    check_plain(plain, pointer, issues)
    return plain


def check_plain(value: Any, pointer: str, found: list[Issue]) -> None:
    """Raises `SchemaError` with the issues that were `found` before and those of the schema, if there are any."""
    if not pointer and isinstance(value, dict) and (version := value.get(VERSION_KEY)) != VERSION_VALUE:
        shown = f'"{printable(version, 40)}"' if isinstance(version, str) else "missing or not a string"
        advice = "migrate an older record, or vendor a newer package"
        message = f'is {shown}, and this package takes "{VERSION_VALUE}"; {advice}'
        raise UnsupportedSchemaVersionError([Issue("unsupported-version", to_pointer([VERSION_KEY]), message)])
    if found or not _validator(pointer).is_valid(value):
        issues = chain(found, _find_issues(value, pointer, "", {issue.path for issue in found}))
        raise SchemaError(list(islice(issues, MAX_ISSUES)))


def is_valid_and_known(value: Any) -> bool:
    """Whether a plain value is a record with no unknown field."""
    return _validator("", "urn:closed").is_valid(value)


@cache
def _validator(pointer: str, uri: str = "urn:open", *, is_shallow: bool = False) -> Validator:
    keywords = KEYWORDS | (_SHALLOW if is_shallow else {})
    # The mask keeps a record's own text, which may be huge or hostile, out of messages.
    return validator_at(
        uri, pointer, registry=_REGISTRY, keywords=keywords, mask="the value", pattern_options=RegexOptions()
    )


class _AllMembers:
    """Gives one error for a whole array or map.

    The validator builds all of its errors at once, at kilobytes each, so members are asked for theirs one at a time.
    """

    def __init__(self, parent_schema: object, value: object, schema_path: list[str | int]) -> None:
        self._pointer = to_pointer(schema_path)
        self._type = list if schema_path[-1] == "items" else dict

    def validate(self, instance: Any) -> None:
        if isinstance(instance, self._type) and any(_invalid_members(instance, self._pointer)):
            raise ValueError


_SHALLOW = {"items": _AllMembers, "additionalProperties": _AllMembers}


def _invalid_members(container: Any, pointer: str) -> Iterator[tuple[str | int, Any]]:
    is_valid = _validator(pointer).is_valid
    entries: Iterable[Any] = container.items() if isinstance(container, dict) else enumerate(container)
    return (entry for entry in entries if not is_valid(entry[1]))


def _find_issues(value: Any, pointer: str, at: str, known: set[str]) -> Iterator[Issue]:
    """A value has one issue, a rule's if any. A rule across fields says nothing while one of them is at fault."""
    own: dict[str, Issue] = {}
    across: list[tuple[Issue, list[str]]] = []
    containers = []
    for error in _validator(pointer, is_shallow=True).iter_errors(value):
        path = at + to_pointer(error.instance_path)
        # The schema notes the issue that each of its rules stands for, and the fields that the rule compares.
        note = reduce(getitem, error.schema_path[:-1], _SCHEMA).get("issue")
        code, message, *fields = note if isinstance(note, list) else ("schema", error.message)
        if isinstance(error.kind, ValidationErrorKind.Required):
            path, message = path + to_pointer([error.kind.property]), "is required"
        if error.kind.name in _SHALLOW:
            containers.append((reduce(getitem, error.instance_path, value), to_pointer(error.schema_path), path))
        elif fields:
            across.append((Issue(code, path, message), [path + to_pointer([field]) for field in fields]))
        elif path not in known and (path not in own or code != "schema"):
            own[path] = Issue(code, path, message)
    yield from own.values()
    yield from (issue for issue, paths in across if not any(path in own or path in known for path in paths))
    for container, each, path in containers:
        for key, member in _invalid_members(container, each):
            yield from _find_issues(member, each, path + to_pointer([key]), known)
