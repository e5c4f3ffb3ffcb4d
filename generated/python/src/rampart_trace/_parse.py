# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""From JSON text to plain values, within the limits."""

import json
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import Any, NoReturn

from msgspec import MsgspecError
from msgspec.json import Decoder, decode
from pydantic_core import from_json

from ._contract import MAX_DEPTH, MAX_INTEGER_DIGITS, MAX_RECORD_BYTES, MAX_RECORD_VALUES
from ._issues import Issue, refusal
from ._plain import TOO_DEEP, to_plain

_USUAL_DEPTH = 12

# An integer past the limit shows as a run of digits even in a sample of the bytes. A look-alike only costs time.
_STRIDE = 61
_MANY_DIGITS = b"0" * (MAX_INTEGER_DIGITS // _STRIDE)
_OUTLINE = bytes.maketrans(b"123456789{}", b"000000000[]")

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS = {ord("["): 1, ord("]"): -1}
_CHUNK_BYTES = 2**18


def parse_json(data: bytes, issues: list[Issue]) -> Any:
    """Parses RFC 8259 JSON. msgspec takes what is usual, and the standard parser decides on the rest.

    msgspec keeps big integers exact and refuses overflows and lone surrogates, so what it takes need not be searched.
    """
    has_usual_numbers = _MANY_DIGITS not in data[::_STRIDE].translate(_OUTLINE)
    if has_usual_numbers:
        try:
            return _shallow_decoder().decode(data)
        except (MsgspecError, UnicodeDecodeError):
            pass
    if _depth(data) > MAX_DEPTH:
        raise refusal("limit", TOO_DEEP)
    if has_usual_numbers:
        with suppress(MsgspecError, UnicodeDecodeError):
            return decode(data)
    try:
        return to_plain(json.loads(data.decode(), parse_int=_to_int, parse_constant=_refuse_constant), issues)
    except UnicodeDecodeError as error:
        cause = f"is not UTF-8 at byte {error.start}"
    except json.JSONDecodeError as error:
        cause = f"is not JSON: {error.msg} (character {error.pos})"
    raise refusal("syntax", "ends in the middle of its JSON: it was cut short" if _is_torn(data) else cause)


def check_size(data: bytes, max_bytes: int) -> None:
    """Millions of tiny values take tens of times their size in memory, so they are counted before they are parsed."""
    if len(data) > max_bytes:
        raise refusal("limit", f"is larger than the limit of {max_bytes} bytes")
    if len(data) > 2 * MAX_RECORD_VALUES:
        max_values = max(MAX_RECORD_VALUES, MAX_RECORD_VALUES * max_bytes // MAX_RECORD_BYTES)
        text = _empty_strings(_without_escaped_quotes(data).translate(_OUTLINE, b" \t\r\n"))
        # Each key or value but the root follows a comma, a colon or an opening bracket.
        if 1 + sum(map(text.count, b",:[")) - text.count(b"[]") > max_values:
            advice = "store bulk data as a string, or raise the size limit"
            raise refusal("limit", f"has more than {max_values} keys and values; {advice}")


@cache
def _shallow_decoder() -> Decoder[Any]:
    """Its type bounds the nesting, which saves measuring it. Each level doubles the time that it takes to make."""
    scalar: Any = str | int | float | bool | None
    value = scalar
    for _ in range(min(_USUAL_DEPTH, MAX_DEPTH)):
        value = scalar | list[value] | dict[str, value]  # type: ignore[valid-type]
    return Decoder(value)


def _depth(data: bytes) -> int:
    """The deepest nesting in the text, which counts even where a repeated key drops it from the value."""
    structure = _without_escaped_quotes(data).translate(_OUTLINE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = _empty_strings(structure).replace(b'"', b"")
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def _without_escaped_quotes(data: bytes) -> bytes:
    return data.replace(b"\\\\", b"").replace(b'\\"', b"")


def _empty_strings(text: bytes) -> bytes:
    """Leaves a quote for each string, in a text with no escaped quote. Chunks bound the number of pieces in memory."""
    kept = []
    is_inside = 0
    for start in range(0, len(text), _CHUNK_BYTES):
        pieces = text[start : start + _CHUNK_BYTES].split(b'"')
        kept.append(b'"' * is_inside + b'"'.join(pieces[is_inside::2]))
        is_inside = (is_inside + len(pieces) - 1) % 2
    return b"".join(kept)


def _is_torn(data: bytes) -> bool:
    """Only pydantic's parser tells an early end from other defects, wherever the end falls."""
    try:
        from_json(data)
    except ValueError as error:
        return str(error).startswith("EOF") and data.lstrip().startswith(b"{")
    return False


def _to_int(token: str) -> int:
    """Converting takes quadratic time, so a token past the limit is cut to a length that is still past it."""
    return int(token[: MAX_INTEGER_DIGITS + 2])


def _refuse_constant(name: str) -> NoReturn:
    raise refusal("syntax", f"holds a bare {name}, which is not JSON; write it with allow_nan=False")
