# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Why a record was refused."""

from collections.abc import Iterable
from dataclasses import dataclass

MAX_ISSUES = 100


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

    def __init__(self, issues: list[Issue]) -> None:
        super().__init__(issues)
        self.issues = issues

    def __str__(self) -> str:
        first, *others = self.issues
        return f"{first} (and {len(others)} more)" if others else str(first)


class UnsupportedSchemaVersionError(SchemaError):
    """A record has no version, or one that this package does not take."""


def refusal(code: str, message: str) -> SchemaError:
    """The error for a defect of the whole document."""
    return SchemaError([Issue(code, "", message)])


def to_pointer(keys: Iterable[str | int]) -> str:
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)


def printable(text: str, max_length: int) -> str:
    """Untrusted text as one short line that a terminal does not act on."""
    return repr(text[:max_length])[1:-1] + ("..." if len(text) > max_length else "")
