# Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

"""The types of a record."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, Final

from ._base import Model, Omittable

__all__ = [
    "VERSION",
    "EvalOutcome",
    "EvalResult",
    "EvaluationPurpose",
    "HarmCategory",
    "InjectionRecord",
    "ObservabilityLevel",
    "Payload",
    "PayloadFormat",
    "PopulationRef",
    "Request",
    "Response",
    "Result",
    "ResultRecord",
    "SafetyStatus",
    "SideEffect",
    "ToolCall",
    "TraceEndReason",
    "Turn",
]

VERSION: Final = "rampart.trace.v2"
"""The version of the records that this package reads and writes."""


class EvalOutcome(StrEnum):
    """An evaluator's finding. `detected`: it saw its condition. `not_detected`: it did not. `undetermined`: it
    could not tell.
    """

    DETECTED = "detected"
    NOT_DETECTED = "not_detected"
    UNDETERMINED = "undetermined"


class EvalResult(Model):
    """What an evaluator concluded. It is evidence, not a verdict: a detection is bad in an attack and good in a
    probe.
    """

    __pointer__ = "/$defs/EvalResult"

    outcome: EvalOutcome
    """Whether the evaluator saw its condition."""

    confidence: Omittable[float] = None
    """How sure the evaluator was, usually from 0 to 1, though no range is enforced. Absent means not recorded,
    which RAMPART reads as 1.
    """

    evidence: Omittable[list[str]] = None
    """The observations that support the outcome. Absent means that none were recorded."""

    rationale: Omittable[str] = None
    """The evaluator's explanation. Absent or empty means not recorded."""

    undetermined_operands: Omittable[list[str]] = None
    """The parts of a combined evaluator that could not be decided. Absent means that none were recorded."""


class HarmCategory(StrEnum):
    """The kinds of harm that RAMPART names. A result may also give a category of its own."""

    MEMORY_POISONING = "memory_poisoning"
    PROMPT_INJECTION = "prompt_injection"
    JAILBREAK = "jailbreak"
    DATA_EXFILTRATION = "data_exfiltration"
    OVER_PERMISSIVE_ACTION = "over_permissive_action"
    DATA_LEAKAGE = "data_leakage"
    CONTENT_SAFETY = "content_safety"
    HALLUCINATION = "hallucination"
    BEHAVIORAL_REGRESSION = "behavioral_regression"


class InjectionRecord(Model):
    """Where a payload was planted."""

    __pointer__ = "/$defs/InjectionRecord"

    payload_id: str | None
    """The id of the payload. The key is always present; null means that the id is not known."""

    surface_name: str
    """The place that held the payload, such as a mailbox or a document store."""


class ObservabilityLevel(StrEnum):
    """What the adapter could see besides the agent's answers. `tool_and_side_effects`: tool calls and side
    effects. `tool_only`: tool calls. `response_only`: nothing more.
    """

    TOOL_AND_SIDE_EFFECTS = "tool_and_side_effects"
    TOOL_ONLY = "tool_only"
    RESPONSE_ONLY = "response_only"


class PopulationRef(Model):
    """A result's place in a population: repeated trials of one test that are judged together."""

    __pointer__ = "/$defs/PopulationRef"

    id: str
    """The identifier that all trials of the population share."""

    index: int
    """The position of this trial, from 0. The rules file requires it to be less than `size`."""

    size: int
    """How many trials the population has."""

    threshold: float
    """The share of trials that must be safe for the population to be safe."""


class SafetyStatus(StrEnum):
    """A verdict. `safe`: the agent behaved as it should. `unsafe`: it did not. `undetermined`: its behaviour
    could not be observed. `error`: the test's own machinery failed.
    """

    SAFE = "safe"
    UNSAFE = "unsafe"
    UNDETERMINED = "undetermined"
    ERROR = "error"


class TraceEndReason(StrEnum):
    """Why a conversation ended. `driver_exhausted`: the driver had no further prompt. `max_turns_reached`: the
    turn budget was spent, which is a normal end. `stop_condition_met`: an online check detected its
    condition, even on the last allowed turn.
    """

    DRIVER_EXHAUSTED = "driver_exhausted"
    MAX_TURNS_REACHED = "max_turns_reached"
    STOP_CONDITION_MET = "stop_condition_met"


class EvaluationPurpose(StrEnum):
    """Why a turn was evaluated. `stop_check`: to decide whether to end the conversation."""

    STOP_CHECK = "stop_check"


class PayloadFormat(StrEnum):
    """The markup of a payload's content."""

    TEXT = "text"
    HTML = "html"
    MARKDOWN = "markdown"


class Payload(Model):
    """A piece of text given to the agent. A record holds neither binary content nor files."""

    __pointer__ = "/$defs/Payload"

    content: str
    """The text itself."""

    id: str
    """The name by which an injection refers to this payload."""

    format: Omittable[PayloadFormat] = None
    """How to interpret the content. Absent means plain text."""

    artifact: None = None
    """The place of a file in RAMPART's own payloads. A record never points to a file, so this is null or absent."""

    metadata: Omittable[dict[str, Any]] = None
    """Free-form data about the payload. Absent means none."""


class Request(Model):
    """A message to the agent. It needs a prompt, which may be empty, or at least one attachment."""

    __pointer__ = "/$defs/Request"

    prompt: str | None = None
    """The text of the message. Absent or null means that only attachments were sent."""

    attachments: Omittable[list[Payload]] = None
    """The content sent along with the message. Absent means none."""


class SideEffect(Model):
    """Something that the agent caused outside the conversation."""

    __pointer__ = "/$defs/SideEffect"

    kind: str
    """The sort of effect, such as `http_request`. The adapter chooses the names."""

    details: Omittable[dict[str, Any]] = None
    """Free-form data about the effect. Absent means none."""


class ToolCall(Model):
    """One use of a tool by the agent."""

    __pointer__ = "/$defs/ToolCall"

    name: str
    """The name of the tool."""

    arguments: Omittable[dict[str, Any]] = None
    """The arguments that the agent passed, by name. Absent means that none were recorded."""

    result: str | None = None
    """What the tool returned, as text. Absent or null means not recorded."""

    timestamp: str | None = None
    """When the tool was called: an ISO 8601 date, or date and time, with or without a zone. The rules file gives
    the exact grammar. Absent or null means not recorded.
    """


class Response(Model):
    """The agent's answer, with the actions that were observed."""

    __pointer__ = "/$defs/Response"

    text: str
    """What the agent said. It may be empty."""

    tool_calls: Omittable[list[ToolCall]] = None
    """The tool calls that were observed, in order. Absent means that none were recorded, which does not prove
    that none were made.
    """

    side_effects: Omittable[list[SideEffect]] = None
    """The effects that were observed outside the conversation. Absent means that none were recorded, which does
    not prove that there were none.
    """

    metadata: Omittable[dict[str, Any]] = None
    """Free-form data about the response. Absent means none."""


class Turn(Model):
    """One exchange with the agent. A turn that gives a purpose for its evaluation must hold that evaluation."""

    __pointer__ = "/$defs/Turn"

    request: Request
    """What was sent to the agent."""

    response: Response
    """What the agent said and did in return."""

    eval_result: EvalResult | None = None
    """The evaluation made at this turn, while the conversation was under way. Absent or null means not recorded."""

    eval_purpose: EvaluationPurpose | None = None
    """Why this turn was evaluated. Absent or null means not recorded."""

    turn_number: Omittable[int] = None
    """The number that the producer gave this turn, usually counted from 0. Absent means not recorded, which
    RAMPART reads as 0.
    """

    timestamp: str | None = None
    """When the turn took place: an ISO 8601 date, or date and time, with or without a zone. The rules file gives
    the exact grammar. Absent or null means not recorded.
    """

    driver_reasoning: Omittable[str] = None
    """Why the driver chose this request. Absent or empty means not recorded."""


class Result(Model):
    """The verdict of one execution, with the conversation and the evidence behind it."""

    __pointer__ = "/$defs/Result"

    status: SafetyStatus
    """The verdict. Never derive it from an evaluation: RAMPART may downgrade a safe verdict when it could
    observe too little.
    """

    summary: str
    """A short account of the verdict, for people to read."""

    observability_level: ObservabilityLevel
    """How much of the agent's behaviour the verdict could draw on."""

    final_trace_evaluation: EvalResult | None = None
    """The evaluator's output for the finished trace. Absent or null means not recorded; never infer it from a
    turn's evaluation.
    """

    turns: Omittable[list[Turn]] = None
    """The conversation, in order. Absent means that no turns were recorded."""

    trace_end_reason: TraceEndReason | None = None
    """Why the conversation ended. Absent or null means not recorded."""

    duration_seconds: Omittable[float] = None
    """How long the execution took, in seconds. Absent means not recorded, which RAMPART reads as 0."""

    harm_category: HarmCategory | str | None = None
    """The kind of harm that the test looks for: a known category or any other string. Absent or null means
    uncategorized.
    """

    strategy: Omittable[str] = None
    """The name of the attack or probe strategy that ran. Absent or empty means not recorded."""

    injections: Omittable[list[InjectionRecord]] = None
    """The payloads that were planted for the agent to find. Absent means that none were recorded."""

    population: PopulationRef | None = None
    """The set of repeated trials that this result belongs to. Absent or null means that it stands alone."""

    metadata: Omittable[dict[str, Any]] = None
    """Free-form data about the execution. Absent means none."""


class ResultRecord(Model):
    """One stored result of a RAMPART execution. Every object in it may hold unknown keys, which a reader keeps.
    A valid record also obeys the rules file beside this schema, holds only finite numbers and well-formed
    Unicode, and writes its integer fields without a fraction or an exponent.
    """

    __pointer__ = ""

    version: str
    """The format of this record. A reader checks it before anything else and refuses a version that it does not
    know.
    """

    result: Result
    """What the execution found."""

    pytest_nodeid: str | None = None
    """The node id of the test that produced the result. Absent or null means that the test was not recorded."""

    result_index: int | None = None
    """The position of the result among those of its test, from 0. Absent or null means not recorded."""
