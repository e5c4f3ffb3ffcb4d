"""From JSON text to plain values."""

import json
import re
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple, NoReturn

from pydantic_core import from_json

from ._contract import MAX_DEPTH, MAX_INTEGER_DIGITS
from ._issues import refusal
from ._json_rules import TOO_DEEP

# In an outline of the text every digit is 0, every opening bracket is [, and whatever may follow a number is a comma.
_OUTLINE = bytes.maketrans(b"123456789+E{]} \t\r\n", b"0000000000e[,,,,,,")
# A number with a shorter exponent and fewer digits than these is well within a double.
_LONG_EXPONENT = re.compile(rb"0e000+(?:,|$)")
_MANY_DIGITS = b"0" * min(200, MAX_INTEGER_DIGITS)

_ESCAPE = re.compile(rb"\\.")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


class Parsed(NamedTuple):
    value: object
    is_clean: bool
    """It certainly holds no overflow and no lone surrogate, so it need not be searched for them."""


def parse_json(data: bytes) -> Parsed:
    """Parses RFC 8259 JSON. Pydantic's parser takes what is usual, and the standard one decides on the rest."""
    # Searching the bytes is far quicker than walking the value. A look-alike in a string only costs time.
    outline = data.translate(_OUTLINE)
    if outline.count(b"[") > MAX_DEPTH and _depth(data) > MAX_DEPTH:
        raise refusal("limit", TOO_DEEP)
    if _MANY_DIGITS not in outline and not _LONG_EXPONENT.search(outline):
        with suppress(ValueError):
            return Parsed(from_json(data, allow_inf_nan=False), is_clean=True)
    try:
        return Parsed(json.loads(data.decode(), parse_int=_to_int, parse_constant=_refuse_constant), is_clean=False)
    except UnicodeDecodeError as error:
        raise refusal("syntax", f"is not UTF-8 at byte {error.start}") from None
    except json.JSONDecodeError as error:
        raise refusal("syntax", f"is not JSON: {error}") from None


def _depth(data: bytes) -> int:
    """The deepest nesting in the text, which counts even where a repeated key drops it from the value."""
    structure = _ESCAPE.sub(b"", data).translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    outside_strings = b"".join(structure.split(b'"')[::2])
    return max(accumulate(map(_STEPS.__getitem__, outside_strings)), default=0)


def _to_int(token: str) -> int:
    """Converting takes quadratic time, so a token past the limit is cut to a length that is still past it."""
    return int(token[: MAX_INTEGER_DIGITS + 2])


def _refuse_constant(name: str) -> NoReturn:
    raise refusal("syntax", f"holds a bare {name}, which is not JSON; write it with allow_nan=False")
