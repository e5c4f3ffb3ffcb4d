# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""The rules that hold for every value, whatever its schema: JSON types only, finite, well-formed and bounded."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from ._contract import MAX_DEPTH, MAX_INTEGER_DIGITS
from ._issues import MAX_ISSUES, Issue, SchemaError, to_pointer

TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"

_HALF_A_PAIR = "half of a surrogate pair, as when text is cut inside an emoji; cut between characters"
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_TOO_MANY_DIGITS = 10**MAX_INTEGER_DIGITS


def check_json_rules(value: object) -> None:
    if issues := list(islice(_inspect(value, ()), MAX_ISSUES)):
        raise SchemaError(issues)


def _inspect(value: object, keys: tuple[str | int, ...]) -> Iterator[Issue]:
    if not isinstance(value, (dict, list, tuple)):
        if defect := _scalar_defect(value):
            code, message = defect
            yield Issue(code, to_pointer(keys), message)
    elif len(keys) == MAX_DEPTH:
        raise SchemaError([Issue("limit", to_pointer(keys), f"{TOO_DEEP}, or holds itself")])
    elif isinstance(value, dict):
        for key, member in value.items():
            if not isinstance(key, str):
                yield Issue("not-json", to_pointer(keys), f"has a key of type {type(key).__name__}; use strings")
            elif _has_surrogate(key):
                yield Issue("lone-surrogate", to_pointer(keys), f"has a key with {_HALF_A_PAIR}")
            # Most members are one of these, and need no closer look.
            if not (member is None or (type(member) is str and member.isascii())):
                yield from _inspect(member, (*keys, key))
    else:
        for index, item in enumerate(value):
            yield from _inspect(item, (*keys, index))


def _scalar_defect(value: object) -> tuple[str, str] | None:
    if isinstance(value, str):
        if _has_surrogate(value):
            return "lone-surrogate", f"has {_HALF_A_PAIR}"
    elif isinstance(value, float):
        if not math.isfinite(value):
            return "non-finite", "is NaN, which JSON cannot hold" if math.isnan(value) else "is too large for a double"
    elif isinstance(value, int):
        if abs(value) >= _TOO_MANY_DIGITS:
            return "limit", f"has more than {MAX_INTEGER_DIGITS} digits; write it as a string"
    elif value is not None:
        return "not-json", f"is of type {type(value).__name__}, which JSON cannot hold; convert it first"
    return None


def _has_surrogate(text: str) -> bool:
    return not text.isascii() and _SURROGATE.search(text) is not None
