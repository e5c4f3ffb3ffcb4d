# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""The keywords by which the embedded schema states what JSON Schema cannot. Each passes a value of another type."""

from typing import Any


class _Keyword:
    def __init__(self, parent_schema: object, value: Any, schema_path: list[str | int]) -> None:
        self._value = value


class _IntegerNotation(_Keyword):
    def validate(self, instance: object) -> None:
        if isinstance(instance, float) and instance.is_integer():
            raise ValueError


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


KEYWORDS: dict[str, Any] = {"integerNotation": _IntegerNotation, "finite": _Finite, "lessThan": _LessThan}
