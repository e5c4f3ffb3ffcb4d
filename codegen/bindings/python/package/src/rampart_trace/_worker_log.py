"""Writes a worker log: envelopes of results, and last a shutdown message that accounts for them."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from ._codec import write_value
from ._contract import MAX_RECORD_BYTES, load
from ._issues import refusal
from .models import VERSION

_TRANSPORT: str = load("transport.json")["version"]
_BEFORE_RESULT = len(to_json({"version": VERSION, "result": None})) - len("null}")
_MAX_FAULTS = 20


def encode_result(result: Mapping[str, Any], max_bytes: int = MAX_RECORD_BYTES) -> bytes:
    """The text of a result that is given as plain values. Raises `SchemaError` if a record could not hold it."""
    return write_value({"version": VERSION, "result": result}, max_bytes)[_BEFORE_RESULT:-1]


def well_formed(text: str) -> str:
    """Text for a log's own fields, with any half of a surrogate pair written as an escape."""
    return text.encode(errors="backslashreplace").decode()


class WorkerLog:
    """The writing end of a log. Until it is shut down, the log fails whatever reads it."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It is opened once, so that a test that mocks `open` or changes the folder cannot divert it.
        self._file = path.open("ab", buffering=0)
        self._path = path
        self._id = secrets.token_hex(8)
        self._count = 0
        self._faults: list[str] = []
        self._is_torn = False

    def write(self, nodeid: str, result: bytes) -> None:
        """Hands an encoded result to the operating system. If that fails it still counts, so its loss is noticed."""
        origin = {"log": self._id, "position": self._count}
        self._count += 1
        head = to_json({"schema": _TRANSPORT, "nodeid": well_formed(nodeid), "origin": origin})
        self._append(b'%b,"results":[%b]}' % (head[:-1], result))

    def add_fault(self, fault: str) -> None:
        """Makes the run incomplete."""
        if len(self._faults) < _MAX_FAULTS:
            self._faults.append(well_formed(fault))

    def shut_down(self, shard: Mapping[str, Any], account: Mapping[str, Any]) -> None:
        """Appends the shutdown message, with the run and its tests in `account`. A result after it fails the run."""
        facts = {"log": self._id, **account, "faults": self._faults}
        shutdown = {"schema": _TRANSPORT, "streamed_result_count": self._count, "shard": shard}
        self._append(to_json({**shutdown, "account": {key: value for key, value in facts.items() if value}}))

    def close(self) -> None:
        """If the log was deleted meanwhile, an empty one takes its place, so that its folder cannot pass without it."""
        self._file.close()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch()

    def _append(self, line: bytes) -> None:
        """After a torn line it starts a fresh one, so only the torn line is lost."""
        if len(line) > MAX_RECORD_BYTES:
            raise refusal("limit", f"is larger than the limit of {MAX_RECORD_BYTES} bytes")
        rest = memoryview(b"\n" * self._is_torn + line + b"\n")
        self._is_torn = True
        while rest:
            rest = rest[self._file.write(rest) :]
        self._is_torn = False
