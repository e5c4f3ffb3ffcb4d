"""Uses the binding as a consumer does. The protocol is in test/languages/language.ts."""

import gc
import json
import math
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from rampart_trace import ResultRecord, SchemaError, deserialize_record, serialize_record


def round_trip(lines: list[bytes]) -> None:
    for line in lines:
        try:
            record = deserialize_record(bytes.fromhex(line.decode()))
        except SchemaError as error:
            print(json.dumps({"code": error.issues[0].code, "path": error.issues[0].path}))
        else:
            print(json.dumps({"text": serialize_record(record)}))


def walk(value: object) -> None:
    """The least that a search for overflows and lone surrogates must do."""
    if isinstance(value, dict):
        for key, member in value.items():
            key.encode()
            walk(member)
    elif isinstance(value, list):
        for item in value:
            walk(item)
    elif isinstance(value, str):
        value.encode()
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("not finite")


def read_in_four_steps(line: bytes) -> ResultRecord:
    """The steps of RAMPART's reader, on our models."""
    value = json.loads(line)
    walk(value)
    return ResultRecord.model_validate_json(json.dumps(value), strict=True)


def measure(lines: list[bytes]) -> None:
    records = {line: deserialize_record(line) for line in lines}
    gc.freeze()  # Otherwise every job pays for collections that scan these records.
    jobs: dict[str, Callable[[bytes], object]] = {
        "deserialize_record": deserialize_record,
        "json.loads": json.loads,
        "loads + walk + dumps + validate_json": read_in_four_steps,
        "serialize_record": lambda line: serialize_record(records[line]),
    }
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(15):
        for name, job in jobs.items():
            start = time.perf_counter()
            for line in lines:
                job(line)
            times[name].append((time.perf_counter() - start) * 1000)
    print(json.dumps({name: statistics.median(samples) for name, samples in times.items()}))


if __name__ == "__main__":
    {"round-trip": round_trip, "time": measure}[sys.argv[1]](Path(sys.argv[2]).read_bytes().splitlines())
