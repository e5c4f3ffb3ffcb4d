# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Adds what a JSON Schema cannot state to the schema, so that the validator finds each value that a rule is for.

Each rule becomes a subschema under `allOf`, with a note of the issue that its failure stands for.
"""

import sys
from typing import Any

from ._contract import MAX_INTEGER_FIELD

Schema = dict[str, Any]

NOTE = "issue"

# Any integer below this rounds to a finite double.
_OVERFLOW = 2**sys.float_info.max_exp - 2 ** (sys.float_info.max_exp - sys.float_info.mant_dig - 1)
_INTEGER_RANGE = {"minimum": -MAX_INTEGER_FIELD, "maximum": MAX_INTEGER_FIELD}
_RULES_BY_TYPE: dict[str, list[Schema]] = {
    "integer": [
        {**_INTEGER_RANGE, NOTE: ["limit", f"must be between -{MAX_INTEGER_FIELD} and {MAX_INTEGER_FIELD}"]},
        {"integerNotation": True, NOTE: ["integer-notation", "must be written without a fraction or an exponent"]},
    ],
    "number": [
        {
            # Comparing with so large a bound is slow, so ordinary numbers skip it.
            "if": _INTEGER_RANGE,
            "else": {
                "exclusiveMinimum": -_OVERFLOW,
                "exclusiveMaximum": _OVERFLOW,
                NOTE: ["non-finite", "is too large for a double"],
            },
        }
    ],
}


def add_rules(schema: Schema, rules: list[dict[str, Any]]) -> None:
    """Adds the rules that follow from the numeric types, and those of the rules file."""
    for node in objects_in(schema):
        declared = node.get("type")
        for name, implied in _RULES_BY_TYPE.items():
            if name in (declared if isinstance(declared, list) else [declared]):
                node.setdefault("allOf", []).extend(implied)
    for rule in rules:
        for pointer in rule["at"]:
            schema_at(schema, pointer).setdefault("allOf", []).append(_to_subschema(rule))


def schema_at(schema: Schema, pointer: str) -> Any:
    node: Any = schema
    for key in pointer.split("/")[1:]:
        node = node[int(key) if isinstance(node, list) else key.replace("~1", "/").replace("~0", "~")]
    return node


def objects_in(node: object) -> list[Schema]:
    if isinstance(node, dict):
        return [node, *objects_in(list(node.values()))]
    return [found for item in node for found in objects_in(item)] if isinstance(node, list) else []


def _to_subschema(rule: dict[str, Any]) -> Schema:
    match rule:
        case {"rule": "timestamp", "code": code, "pattern": pattern, "accepts": [example, *_]}:
            return {"pattern": pattern, NOTE: [code, f"must be an ISO 8601 timestamp, such as {example}"]}
        case {"rule": "less-than", "code": code, "left": left, "right": right}:
            return {"lessThan": [left, right], NOTE: [code, f'"{left}" must be less than "{right}"']}
    raise NotImplementedError(f"rules.json has a rule of the unknown kind {rule['rule']}")


class _Keyword:
    def __init__(self, parent_schema: Schema, value: Any, schema_path: list[str | int]) -> None:
        self._value = value


class _IntegerNotation(_Keyword):
    def validate(self, instance: object) -> None:
        if isinstance(instance, float) and instance.is_integer():
            raise ValueError


class _LessThan(_Keyword):
    def validate(self, instance: object) -> None:
        if isinstance(instance, dict):
            low, high = map(instance.get, self._value)
            if isinstance(low, int | float) and isinstance(high, int | float) and low >= high:
                raise ValueError


KEYWORDS: dict[str, Any] = {"integerNotation": _IntegerNotation, "lessThan": _LessThan}
