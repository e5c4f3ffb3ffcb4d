"""Pydantic's own ways in and out are right, or they refuse."""

import json
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import pytest
from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

import rampart_trace as rt

POPULATION = {"id": "p", "index": 0, "size": 1, "threshold": 0.5}
TURN = {"request": {"prompt": None, "attachments": [{"content": "", "id": "a", "new": 1}]}, "response": {"text": ""}}
RESULT = {
    "status": "safe",
    "summary": "",
    "observability_level": "tool_only",
    "turns": [TURN],
    "population": POPULATION,
    "metadata": {"big": 2**70 + 1},
    "new": [None],
}
RECORD = {"version": rt.VERSION, "result": RESULT}


def host(model: Any) -> Any:
    return create_model("Host", first=(model | None, None), held=(model | str, ...))


WAYS_IN: list[Callable[[Any, Any], Any]] = [
    lambda model, value: model.model_validate(value),
    lambda model, value: model.model_validate_json(json.dumps(value)),
    lambda model, value: model.model_validate_json(json.dumps(value), strict=True),
    lambda model, value: TypeAdapter(model).validate_python(value),
    lambda model, value: TypeAdapter(model | None).validate_json(json.dumps(value)),
    lambda model, value: host(model)(held=value).held,
    lambda model, value: host(model).model_validate_json(json.dumps({"held": value})).held,
]
WAYS_OUT: list[Callable[[Any], Any]] = [
    lambda one: one.model_dump(),
    lambda one: json.loads(one.model_dump_json()),
    lambda one: json.loads(one.model_dump_json(serialize_as_any=True)),
    lambda one: json.loads(TypeAdapter(type(one)).dump_json(one)),
    lambda one: TypeAdapter(Any).dump_python([one])[0],
    lambda one: host(type(one)).model_construct(held=one).model_dump()["held"],
    lambda one: json.loads(host(type(one)).model_construct(held=one).model_dump_json())["held"],
]


def result() -> Any:
    return rt.Result.model_validate(RESULT)


@pytest.mark.parametrize(("model", "value"), [(rt.ResultRecord, RECORD), (rt.Result, RESULT), (rt.Turn, TURN)])
def test_nothing_is_lost_or_added(model: type[BaseModel], value: object) -> None:
    for read in WAYS_IN:
        one = read(model, value)
        assert type(one) is model
        assert [write(one) for write in WAYS_OUT] == [value] * len(WAYS_OUT)


@pytest.mark.parametrize("read", [*WAYS_IN, lambda model, value: model(**value)])
@pytest.mark.parametrize(
    ("model", "value", "code", "place"),
    [
        (rt.ResultRecord, RECORD | {"version": "rampart.trace.v9"}, "unsupported-version", "version"),
        (rt.ResultRecord, RECORD | {"result": RESULT | {"turns": None}}, "schema", "turns"),
        (rt.PopulationRef, POPULATION | {"size": "1"}, "schema", "size"),
        (rt.PopulationRef, POPULATION | {"size": 1.0}, "integer-notation", "size"),
        (rt.Turn, TURN | {"timestamp": "today"}, "timestamp", "timestamp"),
        (rt.SideEffect, {"kind": "", "details": {"x": [float("inf")]}}, "non-finite", 0),
    ],
)
def test_each_way_in_refuses(read: Any, model: Any, value: object, code: str, place: object) -> None:
    with pytest.raises(ValidationError) as refused:
        read(model, value)
    first = refused.value.errors()[0]
    assert (first["type"], first["loc"][-1]) == (code, place)


@pytest.mark.parametrize("write", WAYS_OUT)
def test_each_way_out_refuses(write: Any) -> None:
    invalid, shadowed = result(), result()
    invalid.population.index = 1
    shadowed.model_extra["status"] = "unsafe"
    with pytest.raises(ValueError, match="index-range"):
        write(invalid)
    with pytest.raises(ValueError, match="declared field"):
        write(shadowed)


def test_a_misspelt_field_is_an_error() -> None:
    typo: Any = {"staus": "unsafe"}
    for attempt in (
        lambda: rt.Result(**dict(status="safe", summary="", observability_level="tool_only", **typo)),
        lambda: rt.Result.model_construct(**typo),
        lambda: result().model_copy(update=typo),
        lambda: result().copy(update=typo),
        lambda: setattr(result(), "staus", "unsafe"),
    ):
        with pytest.raises((TypeError, AttributeError), match="no field 'staus'"):
            attempt()
    assert result().model_copy(update={"status": "unsafe"}).model_dump()["status"] == "unsafe"


def test_an_unknown_field_can_be_set_on_purpose() -> None:
    made = rt.Result(status=rt.SafetyStatus.SAFE, summary="", observability_level=rt.ObservabilityLevel.TOOL_ONLY)
    read = rt.deserialize_record(rt.serialize_record(rt.ResultRecord(version=rt.VERSION, result=made))).result
    assert read == made
    for one in (made, read, deepcopy(read)):
        one.model_extra["reviewer"] = "pat"
        assert one.model_dump()["reviewer"] == "pat"


def test_a_subclass_writes_its_own_fields_unless_they_are_excluded() -> None:
    class Mine(rt.SideEffect):
        note: str = "seen"
        secret: str = Field(exclude=True)

    mine = Mine(kind="mail", secret="key")
    assert (mine.secret, mine.model_dump()) == ("key", {"kind": "mail", "note": "seen"})


def test_a_host_can_leave_fields_out_and_describe_itself() -> None:
    model = host(rt.Result)
    chosen = model(held=result()).model_dump(include={"held": {"status", "turns"}}, exclude={"held": {"turns"}})
    assert chosen == {"held": {"status": "safe"}}
    assert model(held="text").model_dump() == {"first": None, "held": "text"}
    for mode in ("validation", "serialization"):
        assert "status" in model.model_json_schema(mode=mode)["$defs"]["Result"]["properties"]
