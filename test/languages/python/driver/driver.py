"""Uses the binding as a consumer does. The protocol is in test/languages/language.ts."""

import gc
import json
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType

import jsonschema_rs

from rampart_trace import (
    VERSION,
    SchemaError,
    Shard,
    WorkerLog,
    deserialize_record,
    models,
    read_records,
    serialize_record,
)


def round_trip(path: Path) -> None:
    for line in path.read_bytes().splitlines():
        try:
            record = deserialize_record(bytes.fromhex(line.decode()))
        except SchemaError as error:
            paths = [issue.path for issue in error.issues]
            print(json.dumps({"code": error.issues[0].code, "path": paths[0], "paths": paths}))
        else:
            print(json.dumps({"text": serialize_record(record)}))


def write_log(path: Path) -> None:
    with suppress(InterruptedError), path.open("rb") as file, WorkerLog(f"{path}.log") as log:
        for _, record in read_records(file):
            if record.pytest_nodeid == "fails":
                raise InterruptedError
            if record.pytest_nodeid == "refused" and (population := record.result.population):
                population.index = population.size
            with suppress(SchemaError):
                log.write(record.pytest_nodeid or "", record.result)
        log.finish(Shard(id="only", index=0, count=1, logs=1))
    print("{}")


def make_peer() -> Callable[[bytes], object]:
    """json.loads, jsonschema-rs on the published schema, then the same classes as plain pydantic models."""
    schema = Path("schemas", f"{VERSION.removeprefix('rampart.')}.schema.json")
    is_valid = jsonschema_rs.validator_for(json.loads(schema.read_bytes())).is_valid
    plain = sys.modules["plain"] = ModuleType("plain")
    imports = "from typing import Optional as Omittable; from pydantic import BaseModel as Model #"
    exec(Path(models.__file__).read_text().replace("from ._base import", imports), vars(plain))  # noqa: S102

    def read(line: bytes) -> object:
        if not is_valid(value := json.loads(line)):
            raise ValueError("invalid")
        return plain.ResultRecord.model_validate(value)

    return read


def measure(path: Path) -> None:
    lines = path.read_bytes().splitlines()
    records = {line: deserialize_record(line) for line in lines}
    jobs: dict[str, Callable[[bytes], object]] = {
        "read": deserialize_record,
        "peer": make_peer(),
        "write": lambda line: serialize_record(records[line]),
    }
    gc.freeze()  # Otherwise every job pays for collections that scan these records.
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(15):
        for name, job in jobs.items():
            start = time.perf_counter()
            for line in lines:
                job(line)
            times[name].append((time.perf_counter() - start) * 1000)
    print(json.dumps({name: statistics.median(samples) for name, samples in times.items()}))


if __name__ == "__main__":
    {"round-trip": round_trip, "log": write_log, "time": measure}[sys.argv[1]](Path(sys.argv[2]))
