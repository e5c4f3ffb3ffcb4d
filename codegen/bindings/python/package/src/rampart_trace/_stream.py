"""Reads JSON Lines."""

import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from itertools import count
from typing import Protocol

from ._codec import deserialize_record
from ._contract import MAX_RECORD_BYTES
from ._issues import SchemaError
from .models import ResultRecord

_SKIP_BYTES = 2**16


class _Stream(Protocol):
    def readline(self, size: int, /) -> bytes: ...


def read_records(
    stream: _Stream, *, on_error: Callable[[SchemaError], object] | None = None, max_bytes: int = MAX_RECORD_BYTES
) -> Iterator[tuple[int, ResultRecord]]:
    """Gives each record of a JSON Lines stream after its line number, from 1. Blank lines are skipped.

    Args:
        stream: A binary file, such as `open(path, "rb")` or `gzip.open(path)`. Its own errors propagate.
        on_error: Gets the error of each bad line, after which reading goes on.
        max_bytes: The largest record, in bytes. The default is 64 MiB. No more of a line is held in memory.

    Raises:
        SchemaError: With its `line`, at the first bad line, unless `on_error` is given.
    """
    room = min(max_bytes + len(BOM_UTF8 + b"\r\n"), sys.maxsize)
    for number in count(1):
        line = stream.readline(room)
        if not isinstance(line, bytes):
            raise TypeError('Give a binary stream, such as open(path, "rb")')
        if not line:
            return
        text = line.removeprefix(BOM_UTF8 if number == 1 else b"").removesuffix(b"\n").removesuffix(b"\r")
        if len(text) <= max_bytes and not text.strip(b" \t\r"):
            continue
        try:
            record = deserialize_record(text, max_bytes=max_bytes)
        except SchemaError as error:
            error.line = number
            if on_error is None:
                raise
            on_error(error)
        else:
            yield number, record
        while len(text) > max_bytes and line and not line.endswith(b"\n"):
            line = stream.readline(_SKIP_BYTES)
