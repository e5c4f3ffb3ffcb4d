# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""From JSON text to plain values."""

import json
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple, NoReturn

from pydantic_core import from_json

from ._contract import MAX_DEPTH, MAX_INTEGER_DIGITS
from ._issues import refusal
from ._json_rules import TOO_DEEP

# An outline has one kind of bracket, one digit and one letter for exponents.
_SIMPLER = bytes.maketrans(b"{}123456789E", b"[]000000000e")
_IGNORED = bytes(set(range(256)) - set(b'"[]{}0123456789eE,'))
_STEPS = {ord("["): 1, ord("]"): -1}
# A number with a shorter exponent and fewer digits than these is well within a double.
_LONG_EXPONENT = b"0e000"
_MANY_DIGITS = b"0" * min(200, MAX_INTEGER_DIGITS)


class Parsed(NamedTuple):
    value: object
    is_clean: bool
    """It certainly holds no overflow and no lone surrogate, so it need not be searched for them."""


def parse_json(data: bytes) -> Parsed:
    """Parses RFC 8259 JSON. Pydantic's parser takes what is usual, and the standard one decides on the rest."""
    outline = _outline(data)
    if outline.count(b"[") > MAX_DEPTH and _depth(outline) > MAX_DEPTH:
        raise refusal("limit", TOO_DEEP)
    if _LONG_EXPONENT not in outline and _MANY_DIGITS not in outline:
        with suppress(ValueError):
            return Parsed(from_json(data, allow_inf_nan=False), is_clean=True)
    try:
        return Parsed(json.loads(data.decode(), parse_int=_to_int, parse_constant=_refuse_constant), is_clean=False)
    except UnicodeDecodeError as error:
        raise refusal("syntax", f"is not UTF-8 at byte {error.start}") from None
    except json.JSONDecodeError as error:
        raise refusal("syntax", f"is not JSON: {error}") from None


def _outline(data: bytes) -> bytes:
    """The brackets, commas and digits outside strings. Searching them is far quicker than walking the value."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    return b"".join(unescaped.translate(_SIMPLER, _IGNORED).split(b'"')[::2])


def _depth(outline: bytes) -> int:
    return max(accumulate(map(_STEPS.__getitem__, outline.translate(None, b"0e,"))))


def _to_int(token: str) -> int:
    """Converting takes quadratic time, so a token past the limit is cut to a length that is still past it."""
    return int(token[: MAX_INTEGER_DIGITS + 2])


def _refuse_constant(name: str) -> NoReturn:
    raise refusal("syntax", f"holds a bare {name}, which is not JSON; write it with allow_nan=False")
