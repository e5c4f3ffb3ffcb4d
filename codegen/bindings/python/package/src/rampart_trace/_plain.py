"""From models and other Python values to plain ones, by the rules that hold for every value whatever its schema."""

import math
import re
from typing import Any

from ._contract import MAX_DEPTH, MAX_INTEGER_DIGITS
from ._fields import Fields, layout, members
from ._issues import MAX_ISSUES, Issue, Keys, SchemaError, to_pointer

TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"

_HALF_A_PAIR = "half of a surrogate pair, as when text is cut inside an emoji; cut between characters"
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_TOO_MANY_DIGITS = 10**MAX_INTEGER_DIGITS


def to_plain(value: object, issues: list[Issue], keys: Keys = ()) -> Any:
    """A copy in JSON's own types. What JSON cannot hold is added to `issues`, and is null in the copy."""
    if isinstance(value, str):
        if value.isascii() or not _SURROGATE.search(value):
            return str.__str__(value)
        return _report(issues, "lone-surrogate", keys, f"has {_HALF_A_PAIR}")
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        if abs(value) < _TOO_MANY_DIGITS:
            return int(value)
        return _report(issues, "limit", keys, f"has more than {MAX_INTEGER_DIGITS} digits; write it as a string")
    if isinstance(value, float):
        if math.isfinite(value):
            return float(value)
        cause = "is NaN, which JSON cannot hold" if math.isnan(value) else "is too large for a double"
        return _report(issues, "non-finite", keys, cause)
    if len(keys) == MAX_DEPTH:
        raise SchemaError([Issue("limit", to_pointer(keys), f"{TOO_DEEP}, or holds itself")])
    if isinstance(value, (list, tuple)):
        return [to_plain(item, issues, (*keys, index)) for index, item in enumerate(value)]
    if isinstance(value, dict):
        return _object(value, issues, keys)
    if isinstance(value, Fields):
        return _object(_all_fields(value, issues, keys), issues, keys)
    cause = f"is of type {type(value).__name__}, which JSON cannot hold; convert it first"
    return _report(issues, "not-json", keys, cause)


def _all_fields(model: Fields, issues: list[Issue], keys: Keys) -> dict[str, Any]:
    declared = members(type(model), model.__dict__, model.__pydantic_fields_set__)
    if not (unknown := model.__pydantic_extra__):
        return declared
    for key, _ in layout(type(model)).values():
        if key in unknown:
            _report(issues, "not-json", (*keys, key), "is a declared field, so it must not be in model_extra")
    return declared | unknown


def _object(value: dict[Any, Any], issues: list[Issue], keys: Keys) -> dict[str, Any]:
    plain = {}
    for key, member in value.items():
        if not isinstance(key, str):
            _report(issues, "not-json", keys, f"has a key of type {type(key).__name__}; use strings")
        elif not key.isascii() and _SURROGATE.search(key):
            _report(issues, "lone-surrogate", keys, f"has a key with {_HALF_A_PAIR}")
        else:
            # Most members are one of these, and need no closer look.
            is_plain = member is None or (type(member) is str and member.isascii())
            plain[str.__str__(key)] = member if is_plain else to_plain(member, issues, (*keys, key))
    return plain


def _report(issues: list[Issue], code: str, keys: Keys, message: str) -> Any:
    if len(issues) < MAX_ISSUES:
        issues.append(Issue(code, to_pointer(keys), message))
