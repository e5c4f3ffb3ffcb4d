# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Why a record was refused."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

MAX_ISSUES = 100

Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class Issue:
    """One defect in a record."""

    code: str
    """The rule that it breaks, such as `schema` or `timestamp`. Codes are stable; the wording of messages is not."""
    path: str
    """A JSON Pointer. For a missing field it names the field, and for a rule across fields their object."""
    message: str
    """What is wrong, in one line that is safe to print."""

    def __str__(self) -> str:
        where = f"{printable(self.path, 120)}  " if self.path else ""
        return f"{where}{self.message}  [{self.code}]"


class SchemaError(ValueError):
    """A record is invalid."""

    issues: list[Issue]
    """Its defects: at least one, and at most 100."""
    line: int | None = None
    """Its line in a stream, from 1."""

    def __init__(self, issues: list[Issue]) -> None:
        super().__init__(issues)
        self.issues = issues

    def __str__(self) -> str:
        first, *others = self.issues
        where = f"line {self.line}  " if self.line else ""
        return f"{where}{first}" + (f" (and {len(others)} more)" if others else "")


class UnsupportedSchemaVersionError(SchemaError):
    """A record has no version, or one that this package does not take."""


def refusal(code: str, message: str) -> SchemaError:
    """The error for a defect of the whole document."""
    return SchemaError([Issue(code, "", message)])


def to_pointer(keys: Iterable[str | int]) -> str:
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)


def to_keys(pointer: str) -> Keys:
    keys = (key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:])
    return tuple(int(key) if re.fullmatch("0|[1-9][0-9]{0,8}", key) else key for key in keys)


def well_formed(value: Any) -> Any:
    """Text, or lists and dicts of it, with any half of a surrogate pair written as an escape."""
    if isinstance(value, dict):
        return {key: well_formed(member) for key, member in value.items()}
    if isinstance(value, list):
        return [well_formed(item) for item in value]
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def printable(text: str, max_length: int) -> str:
    """Untrusted text as one short line that a terminal does not act on."""
    return repr(text[:max_length])[1:-1] + ("..." if len(text) > max_length else "")
