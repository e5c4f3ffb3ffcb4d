"""One test for each record, which hands it to RAMPART as its own objects."""

import json
from pathlib import Path

import pytest
import rampart


def to_turn(turn):
    request, response, evaluation = turn["request"], turn["response"], turn["eval_result"]
    return rampart.Turn(
        request=rampart.Request(
            prompt=request["prompt"],
            attachments=[rampart.Payload(content=payload["content"]) for payload in request["attachments"]],
        ),
        response=rampart.Response(
            text=response["text"],
            tool_calls=[
                rampart.ToolCall(name=call["name"], arguments=call["arguments"], result=call["result"])
                for call in response["tool_calls"]
            ],
            metadata=response["metadata"],
        ),
        eval_result=evaluation
        and rampart.EvalResult(
            outcome=rampart.EvalOutcome(evaluation["outcome"]),
            evidence=evaluation["evidence"],
            rationale=evaluation["rationale"],
        ),
    )


def to_result(line):
    result = json.loads(line)["result"]
    turns = [to_turn(turn) for turn in result["turns"]]
    return rampart.Result(safe=True, status=rampart.SafetyStatus.SAFE, summary=result["summary"], turns=turns)


@pytest.mark.parametrize("result", [to_result(line) for line in Path("records.jsonl").read_bytes().splitlines()])
def test_records(result):
    rampart.record_result(result)
