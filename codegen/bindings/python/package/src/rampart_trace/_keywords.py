"""The keywords by which the embedded schema states what JSON Schema cannot. Each passes a value of another type."""

from typing import Any

PLAIN_INTEGER: Any = ("urn:plain-integer", {"$schema": "http://json-schema.org/draft-04/schema#", "type": "integer"})
"""In draft 4, 1.0 is no integer, so the validator can tell it from 1 without a call into Python."""


class _Keyword:
    def __init__(self, parent_schema: object, value: Any, schema_path: list[str | int]) -> None:
        self._value = value


class _Finite(_Keyword):
    def validate(self, instance: object) -> None:
        if isinstance(instance, int):
            float(instance)  # It raises for an integer that overflows a double.


class _LessThan(_Keyword):
    def validate(self, instance: object) -> None:
        if isinstance(instance, dict):
            low, high = map(instance.get, self._value)
            if isinstance(low, int | float) and isinstance(high, int | float) and low >= high:
                raise ValueError


KEYWORDS: dict[str, Any] = {"finite": _Finite, "lessThan": _LessThan}
