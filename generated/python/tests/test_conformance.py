# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Runs the cases in conformance/."""

import io
import json
from pathlib import Path
from typing import Any

import pytest

from rampart_trace import ResultRecord, SchemaError, deserialize_record, read_records, serialize_record

CORPUS = Path(__file__).parent.parent / "conformance"
CASES, STREAMS = (
    [json.loads(line) for line in (CORPUS / name).read_bytes().splitlines() if line.strip()]
    for name in ("cases.jsonl", "streams.jsonl")
)
# For the other defects, a language's parser may refuse first.
EXACT_CODES = {"schema", "unsupported-version", "timestamp", "index-range", "integer-notation"}


def test_there_are_cases() -> None:
    assert CASES
    assert STREAMS


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.get("name"))
def test_case(case: dict[str, Any]) -> None:
    if case["valid"]:
        record = deserialize_record(case["text"])
        written = serialize_record(record)
        assert deserialize_record(written) == ResultRecord.model_validate_json(record.model_dump_json()) == record
        assert_same(json.loads(case["text"]), json.loads(written))
        return
    with pytest.raises(SchemaError) as refused:
        deserialize_record(case["text"])
    if case.get("code") in EXACT_CODES:
        issue = refused.value.issues[0]
        assert issue.code == case["code"]
        assert f"{issue.path}/".startswith(f"{case.get('path', '')}/")


@pytest.mark.parametrize("chunk_bytes", [1, 7, 2**16])
@pytest.mark.parametrize("case", STREAMS, ids=lambda case: case["name"])
def test_stream(case: dict[str, Any], chunk_bytes: int) -> None:
    entries: list[dict[str, Any]] = []

    def note(error: SchemaError) -> None:
        torn = {"cutShort": True} if case["entries"][len(entries)].get("cutShort") and "cut short" in str(error) else {}
        entries.append({"line": error.line, "code": error.issues[0].code, **torn})

    stream = io.BufferedReader(io.BytesIO(bytes.fromhex(case["hex"])), chunk_bytes)
    for line, _ in read_records(stream, on_error=note, max_bytes=case["maxBytes"]):
        entries.append({"line": line})
    assert entries == case["entries"]


def assert_same(before: Any, after: Any) -> None:
    """An integer in a number field comes back as the nearest double. Nothing else may change."""
    if isinstance(before, dict):
        assert before.keys() == after.keys()
        for key in before:
            assert_same(before[key], after[key])
    elif isinstance(before, list):
        for pair in zip(before, after, strict=True):
            assert_same(*pair)
    elif type(before) is int and type(after) is float:
        assert float(before) == after
    else:
        assert repr(before) == repr(after)
