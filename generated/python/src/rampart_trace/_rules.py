# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""What JSON Schema cannot state, as a keyword of our own, so that the validator finds each value that a rule is for."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from ._contract import MAX_INTEGER_FIELD

KEYWORD = "rampartRules"

Rule = dict[str, Any]
Schema = dict[str, Any]


class Violation(Exception):
    """Its arguments are the code and the message of an issue."""


def add_rules(schema: Schema, rules: list[Rule]) -> None:
    """Sets the keyword where the rules file says, and on each numeric type."""
    _add_numeric_rules(schema)
    for rule in rules:
        for pointer in rule["at"]:
            schema_at(schema, pointer).setdefault(KEYWORD, []).append(rule)


def schema_at(schema: Schema, pointer: str) -> Schema:
    node: Any = schema
    for key in pointer.split("/")[1:]:
        node = node[int(key) if isinstance(node, list) else key.replace("~1", "/").replace("~0", "~")]
    return node  # type: ignore[no-any-return]


def _add_numeric_rules(node: object) -> None:
    if isinstance(node, list):
        for item in node:
            _add_numeric_rules(item)
    elif isinstance(node, dict):
        _add_numeric_rules(list(node.values()))
        declared = node.get("type")
        for name in declared if isinstance(declared, list) else [declared]:
            if name in ("integer", "number"):
                node[KEYWORD] = [{"rule": name}]


class RuleKeyword:
    """The validator makes one for each place where the keyword is set."""

    def __init__(self, parent_schema: Schema, value: list[Rule], schema_path: list[str | int]) -> None:
        self._checks = [_compile(rule) for rule in value]

    def validate(self, instance: object) -> None:
        for check in self._checks:
            check(instance)


def _compile(rule: Rule) -> Callable[[object], None]:
    match rule["rule"]:
        case "integer":
            return _check_integer
        case "number":
            return _check_number
        case "timestamp":
            return partial(_check_timestamp, rule, re.compile(rule["pattern"], re.ASCII))
        case "less-than":
            return partial(_check_less_than, rule)
    raise NotImplementedError(f"rules.json has a rule of the unknown kind {rule['rule']}")


def _check_integer(value: object) -> None:
    if isinstance(value, float) and value.is_integer():
        raise Violation("integer-notation", "must be written without a fraction or an exponent")
    if isinstance(value, int) and abs(value) > MAX_INTEGER_FIELD:
        raise Violation("limit", f"must be between -{MAX_INTEGER_FIELD} and {MAX_INTEGER_FIELD}")


def _check_number(value: object) -> None:
    if isinstance(value, int):
        try:
            float(value)
        except OverflowError:
            raise Violation("non-finite", "is too large for a double") from None


def _check_timestamp(rule: Rule, pattern: re.Pattern[str], value: object) -> None:
    if isinstance(value, str) and not pattern.fullmatch(value):
        raise Violation(rule["code"], f"must be an ISO 8601 timestamp, such as {rule['accepts'][0]}")


def _check_less_than(rule: Rule, value: object) -> None:
    if not isinstance(value, dict):
        return
    low, high = value.get(rule["left"]), value.get(rule["right"])
    if isinstance(low, int | float) and isinstance(high, int | float) and low >= high:
        raise Violation(rule["code"], f'"{rule["left"]}" must be less than "{rule["right"]}"')
