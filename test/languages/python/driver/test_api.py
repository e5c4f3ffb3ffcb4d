"""What a Python program can do that a JSON text cannot show."""

import json
import math
import pickle
from datetime import UTC, datetime
from typing import Any

import pytest

import rampart_trace as rt


def record(**fields: Any) -> rt.ResultRecord:
    level = rt.ObservabilityLevel.TOOL_ONLY
    result = rt.Result(status=rt.SafetyStatus.SAFE, summary="", observability_level=level, **fields)
    return rt.ResultRecord(version=rt.VERSION, result=result)


def issues_of(invalid: rt.ResultRecord) -> list[tuple[str, str]]:
    with pytest.raises(rt.SchemaError) as refused:
        rt.serialize_record(invalid)
    return [(issue.code, issue.path) for issue in refused.value.issues]


def test_none_is_written_only_where_null_is_allowed() -> None:
    written = json.loads(rt.serialize_record(record(turns=None, population=None)))["result"]
    assert list(written) == ["status", "summary", "observability_level", "population"]


def test_changes_to_a_record_are_written() -> None:
    changed = rt.deserialize_record(rt.serialize_record(record(metadata={})))
    assert changed.result.status is rt.SafetyStatus.SAFE
    assert changed.result.metadata is not None
    changed.result.metadata["pair"] = (-0.0, 2**70)
    changed.result.harm_category = rt.HarmCategory.JAILBREAK
    assert '"harm_category":"jailbreak","metadata":{"pair":[-0.0,1180591620717411303424]}' in rt.serialize_record(
        changed
    )


@pytest.mark.parametrize(
    ("value", "code"),
    [
        (math.nan, "non-finite"),
        (-math.inf, "non-finite"),
        ("\ud83e", "lone-surrogate"),
        ({"\ud83e": 1}, "lone-surrogate"),
        (10**5000, "limit"),
        (datetime.now(UTC), "not-json"),
        (b"bytes", "not-json"),
        ({1}, "not-json"),
        ({1: "one"}, "not-json"),
        (object(), "not-json"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_writer_refuses_what_json_cannot_hold(value: object, code: str) -> None:
    invalid = record()
    invalid.result.metadata = {"a/b": value}
    assert issues_of(invalid) == [(code, "/result/metadata/a~1b")]


def test_the_writer_refuses_a_cycle() -> None:
    cycle: list[object] = []
    cycle += [cycle, cycle]
    invalid = record()
    invalid.result.metadata = {"cycle": cycle}
    assert len(issues_of(invalid)) == 1


def test_the_writer_checks_what_was_assigned_later() -> None:
    invalid: Any = record(population=rt.PopulationRef(id="a", index=0, size=1, threshold=1))
    invalid.result.population.index = 1
    invalid.result.status = "fine"
    invalid.result_index = 1.0
    assert set(issues_of(invalid)) == {
        ("index-range", "/result/population"),
        ("schema", "/result/status"),
        ("integer-notation", "/result_index"),
    }


def test_the_size_limit_counts_bytes() -> None:
    wide = record(strategy="語" * 100)
    text = rt.serialize_record(wide)
    assert rt.deserialize_record(text, max_bytes=len(text.encode())) == wide
    with pytest.raises(rt.SchemaError, match=r"\[limit\]"):
        rt.deserialize_record(text, max_bytes=len(text))
    with pytest.raises(rt.SchemaError, match=r"\[limit\]"):
        rt.serialize_record(wide, max_bytes=len(text))


def test_a_byte_order_mark_is_named() -> None:
    with pytest.raises(rt.SchemaError, match="BOM"):
        rt.deserialize_record(rt.serialize_record(record()).encode("utf-8-sig"))


def test_an_error_is_safe_to_print_and_crosses_processes() -> None:
    with pytest.raises(rt.UnsupportedSchemaVersionError) as refused:
        rt.deserialize_record(json.dumps({"version": "\x1b[2J\n" * 1000}))
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 300
    assert pickle.loads(pickle.dumps(refused.value)).issues == refused.value.issues


def paths_of(**fields: object) -> list[str]:
    value = record().model_dump()
    value["result"] |= fields
    with pytest.raises(rt.SchemaError) as refused:
        rt.deserialize_record(json.dumps(value))
    return sorted(issue.path.removeprefix("/result/") for issue in refused.value.issues)


def test_a_million_defects_give_the_first_hundred_issues() -> None:
    assert paths_of(turns=[0] * 10**6) == sorted(f"turns/{index}" for index in range(100))


def test_each_defect_of_a_large_record_has_one_issue() -> None:
    good = {"request": {"prompt": "x" * 200}, "response": {"text": ""}}
    turns = [{**good, "request": {}}, *[good] * 1000, {"request": {"prompt": 1}, "response": {"tool_calls": [{}]}}]
    population = {"id": "", "index": 1, "size": 1, "threshold": 1}
    assert paths_of(summary="\ud83e", turns=turns, population=population) == [
        "population",
        "population/id",
        "summary",
        "turns/0/request",
        "turns/1001/request/prompt",
        "turns/1001/response/text",
        "turns/1001/response/tool_calls/0/name",
    ]


def test_only_what_is_outside_strings_counts_as_a_value_and_the_limit_grows() -> None:
    start = rt.serialize_record(record())[:-1]
    assert rt.deserialize_record(start + ',"x":"' + '\\",[:' * 2_000_000 + '"}').model_extra
    crowded = start + ',"x":[' + "0," * 4_000_000 + "0]}"
    with pytest.raises(rt.SchemaError, match="keys and values"):
        rt.deserialize_record(crowded)
    assert rt.deserialize_record(crowded, max_bytes=2**27).model_extra
