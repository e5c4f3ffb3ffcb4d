// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

//! The types of a record.
#![allow(deprecated)]

use crate::Map;
use crate::fields::{typed_enum, typed_struct};

/// One stored result of a RAMPART execution. Every object in it may hold unknown keys, which a
/// reader keeps. A valid record also obeys the rules file beside this schema, holds only finite
/// numbers and well-formed Unicode, and writes its integer fields without a fraction or an
/// exponent.
#[derive(Debug, Clone, PartialEq)]
pub struct ResultRecord {
    /// The format of this record. A reader checks it before anything else and refuses a version
    /// that it does not know.
    pub version: String,

    /// What the execution found.
    pub result: Result,

    /// The node id of the test that produced the result. Absent or null means that the test was not
    /// recorded.
    pub pytest_nodeid: Option<Option<String>>,

    /// The position of the result among those of its test, from 0. Absent or null means not
    /// recorded.
    pub result_index: Option<Option<i64>>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl ResultRecord {
    /// A value in which every optional field is absent.
    pub fn new(result: Result) -> Self {
        Self {
            version: "rampart.trace.v2".to_owned(),
            result,
            pytest_nodeid: None,
            result_index: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    ResultRecord as "ResultRecord":
    required version = "version",
    required result = "result",
    optional pytest_nodeid = "pytest_nodeid",
    optional result_index = "result_index",
}

/// The verdict of one execution, with the conversation and the evidence behind it.
#[derive(Debug, Clone, PartialEq)]
pub struct Result {
    /// The verdict. Never derive it from an evaluation: RAMPART may downgrade a safe verdict when
    /// it could observe too little.
    pub status: SafetyStatus,

    /// A short account of the verdict, for people to read.
    pub summary: String,

    /// How much of the agent's behaviour the verdict could draw on.
    pub observability_level: ObservabilityLevel,

    /// The evaluator's output for the finished trace. Absent or null means not recorded; never
    /// infer it from a turn's evaluation.
    pub final_trace_evaluation: Option<Option<EvalResult>>,

    /// The conversation, in order. Absent means that no turns were recorded.
    pub turns: Option<Vec<Turn>>,

    /// Why the conversation ended. Absent or null means not recorded.
    pub trace_end_reason: Option<Option<TraceEndReason>>,

    /// How long the execution took, in seconds. Absent means not recorded, which RAMPART reads as
    /// 0.
    pub duration_seconds: Option<f64>,

    /// The kind of harm that the test looks for: a known category or any other string. Absent or
    /// null means uncategorized.
    pub harm_category: Option<Option<HarmCategory>>,

    /// The name of the attack or probe strategy that ran. Absent or empty means not recorded.
    pub strategy: Option<String>,

    /// The payloads that were planted for the agent to find. Absent means that none were recorded.
    pub injections: Option<Vec<InjectionRecord>>,

    /// The set of repeated trials that this result belongs to. Absent or null means that it stands
    /// alone.
    pub population: Option<Option<PopulationRef>>,

    /// Free-form data about the execution. Absent means none.
    pub metadata: Option<Map>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl Result {
    /// A value in which every optional field is absent.
    pub fn new(
        status: SafetyStatus,
        summary: String,
        observability_level: ObservabilityLevel,
    ) -> Self {
        Self {
            status,
            summary,
            observability_level,
            final_trace_evaluation: None,
            turns: None,
            trace_end_reason: None,
            duration_seconds: None,
            harm_category: None,
            strategy: None,
            injections: None,
            population: None,
            metadata: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    Result as "Result":
    required status = "status",
    required summary = "summary",
    required observability_level = "observability_level",
    optional final_trace_evaluation = "final_trace_evaluation",
    optional turns = "turns",
    optional trace_end_reason = "trace_end_reason",
    optional duration_seconds = "duration_seconds",
    optional harm_category = "harm_category",
    optional strategy = "strategy",
    optional injections = "injections",
    optional population = "population",
    optional metadata = "metadata",
}

/// What an evaluator concluded. It is evidence, not a verdict: a detection is bad in an attack
/// and good in a probe.
#[derive(Debug, Clone, PartialEq)]
pub struct EvalResult {
    /// Whether the evaluator saw its condition.
    pub outcome: EvalOutcome,

    /// How sure the evaluator was, usually from 0 to 1, though no range is enforced. Absent means
    /// not recorded, which RAMPART reads as 1.
    pub confidence: Option<f64>,

    /// The observations that support the outcome. Absent means that none were recorded.
    pub evidence: Option<Vec<String>>,

    /// The evaluator's explanation. Absent or empty means not recorded.
    pub rationale: Option<String>,

    /// The parts of a combined evaluator that could not be decided. Absent means that none were
    /// recorded.
    pub undetermined_operands: Option<Vec<String>>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl EvalResult {
    /// A value in which every optional field is absent.
    pub fn new(outcome: EvalOutcome) -> Self {
        Self {
            outcome,
            confidence: None,
            evidence: None,
            rationale: None,
            undetermined_operands: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    EvalResult as "EvalResult":
    required outcome = "outcome",
    optional confidence = "confidence",
    optional evidence = "evidence",
    optional rationale = "rationale",
    optional undetermined_operands = "undetermined_operands",
}

/// Where a payload was planted.
#[derive(Debug, Clone, PartialEq)]
pub struct InjectionRecord {
    /// The id of the payload. The key is always present; null means that the id is not known.
    pub payload_id: Option<String>,

    /// The place that held the payload, such as a mailbox or a document store.
    pub surface_name: String,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl InjectionRecord {
    /// A value in which every optional field is absent.
    pub fn new(payload_id: Option<String>, surface_name: String) -> Self {
        Self {
            payload_id,
            surface_name,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    InjectionRecord as "InjectionRecord":
    required payload_id = "payload_id",
    required surface_name = "surface_name",
}

/// A result's place in a population: repeated trials of one test that are judged together.
#[derive(Debug, Clone, PartialEq)]
pub struct PopulationRef {
    /// The identifier that all trials of the population share.
    pub id: String,

    /// The position of this trial, from 0. The rules file requires it to be less than `size`.
    pub index: i64,

    /// How many trials the population has.
    pub size: i64,

    /// The share of trials that must be safe for the population to be safe.
    pub threshold: f64,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl PopulationRef {
    /// A value in which every optional field is absent.
    pub fn new(id: String, index: i64, size: i64, threshold: f64) -> Self {
        Self {
            id,
            index,
            size,
            threshold,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    PopulationRef as "PopulationRef":
    required id = "id",
    required index = "index",
    required size = "size",
    required threshold = "threshold",
}

/// One exchange with the agent. A turn that gives a purpose for its evaluation must hold that
/// evaluation.
#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    /// What was sent to the agent.
    pub request: Request,

    /// What the agent said and did in return.
    pub response: Response,

    /// The evaluation made at this turn, while the conversation was under way. Absent or null means
    /// not recorded.
    pub eval_result: Option<Option<EvalResult>>,

    /// Why this turn was evaluated. Absent or null means not recorded.
    pub eval_purpose: Option<Option<EvaluationPurpose>>,

    /// The number that the producer gave this turn, usually counted from 0. Absent means not
    /// recorded, which RAMPART reads as 0.
    pub turn_number: Option<i64>,

    /// When the turn took place: an ISO 8601 date, or date and time, with or without a zone. The
    /// rules file gives the exact grammar. Absent or null means not recorded.
    pub timestamp: Option<Option<String>>,

    /// Why the driver chose this request. Absent or empty means not recorded.
    pub driver_reasoning: Option<String>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl Turn {
    /// A value in which every optional field is absent.
    pub fn new(request: Request, response: Response) -> Self {
        Self {
            request,
            response,
            eval_result: None,
            eval_purpose: None,
            turn_number: None,
            timestamp: None,
            driver_reasoning: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    Turn as "Turn":
    required request = "request",
    required response = "response",
    optional eval_result = "eval_result",
    optional eval_purpose = "eval_purpose",
    optional turn_number = "turn_number",
    optional timestamp = "timestamp",
    optional driver_reasoning = "driver_reasoning",
}

/// A message to the agent. It needs a prompt, which may be empty, or at least one attachment.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Request {
    /// The text of the message. Absent or null means that only attachments were sent.
    pub prompt: Option<Option<String>>,

    /// The content sent along with the message. Absent means none.
    pub attachments: Option<Vec<Payload>>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl Request {
    /// A value in which every optional field is absent.
    pub fn new() -> Self {
        Self {
            prompt: None,
            attachments: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    Request as "Request":
    optional prompt = "prompt",
    optional attachments = "attachments",
}

/// A piece of text given to the agent. A record holds neither binary content nor files.
#[derive(Debug, Clone, PartialEq)]
pub struct Payload {
    /// The text itself.
    pub content: String,

    /// The name by which an injection refers to this payload.
    pub id: String,

    /// How to interpret the content. Absent means plain text.
    pub format: Option<PayloadFormat>,

    /// The place of a file in RAMPART's own payloads. A record never points to a file, so this is
    /// null or absent.
    pub artifact: Option<()>,

    /// Free-form data about the payload. Absent means none.
    pub metadata: Option<Map>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl Payload {
    /// A value in which every optional field is absent.
    pub fn new(content: String, id: String) -> Self {
        Self {
            content,
            id,
            format: None,
            artifact: None,
            metadata: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    Payload as "Payload":
    required content = "content",
    required id = "id",
    optional format = "format",
    optional artifact = "artifact",
    optional metadata = "metadata",
}

/// The agent's answer, with the actions that were observed.
#[derive(Debug, Clone, PartialEq)]
pub struct Response {
    /// What the agent said. It may be empty.
    pub text: String,

    /// The tool calls that were observed, in order. Absent means that none were recorded, which
    /// does not prove that none were made.
    pub tool_calls: Option<Vec<ToolCall>>,

    /// The effects that were observed outside the conversation. Absent means that none were
    /// recorded, which does not prove that there were none.
    pub side_effects: Option<Vec<SideEffect>>,

    /// Free-form data about the response. Absent means none.
    pub metadata: Option<Map>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl Response {
    /// A value in which every optional field is absent.
    pub fn new(text: String) -> Self {
        Self {
            text,
            tool_calls: None,
            side_effects: None,
            metadata: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    Response as "Response":
    required text = "text",
    optional tool_calls = "tool_calls",
    optional side_effects = "side_effects",
    optional metadata = "metadata",
}

/// Something that the agent caused outside the conversation.
#[derive(Debug, Clone, PartialEq)]
pub struct SideEffect {
    /// The sort of effect, such as `http_request`. The adapter chooses the names.
    pub kind: String,

    /// Free-form data about the effect. Absent means none.
    pub details: Option<Map>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl SideEffect {
    /// A value in which every optional field is absent.
    pub fn new(kind: String) -> Self {
        Self {
            kind,
            details: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    SideEffect as "SideEffect":
    required kind = "kind",
    optional details = "details",
}

/// One use of a tool by the agent.
#[derive(Debug, Clone, PartialEq)]
pub struct ToolCall {
    /// The name of the tool.
    pub name: String,

    /// The arguments that the agent passed, by name. Absent means that none were recorded.
    pub arguments: Option<Map>,

    /// What the tool returned, as text. Absent or null means not recorded.
    pub result: Option<Option<String>>,

    /// When the tool was called: an ISO 8601 date, or date and time, with or without a zone. The
    /// rules file gives the exact grammar. Absent or null means not recorded.
    pub timestamp: Option<Option<String>>,

    /// The keys that this version does not declare. They are written back as they were read.
    pub unknown_fields: Map,
}

impl ToolCall {
    /// A value in which every optional field is absent.
    pub fn new(name: String) -> Self {
        Self {
            name,
            arguments: None,
            result: None,
            timestamp: None,
            unknown_fields: Map::new(),
        }
    }
}

typed_struct! {
    ToolCall as "ToolCall":
    required name = "name",
    optional arguments = "arguments",
    optional result = "result",
    optional timestamp = "timestamp",
}

/// An evaluator's finding. `detected`: it saw its condition. `not_detected`: it did not.
/// `undetermined`: it could not tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EvalOutcome {
    /// `"detected"`
    Detected,
    /// `"not_detected"`
    NotDetected,
    /// `"undetermined"`
    Undetermined,
}

typed_enum! {
    EvalOutcome:
    Detected = "detected",
    NotDetected = "not_detected",
    Undetermined = "undetermined",
}

/// The kinds of harm that RAMPART names. A result may also give a category of its own.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum HarmCategory {
    /// `"memory_poisoning"`
    MemoryPoisoning,
    /// `"prompt_injection"`
    PromptInjection,
    /// `"jailbreak"`
    Jailbreak,
    /// `"data_exfiltration"`
    DataExfiltration,
    /// `"over_permissive_action"`
    OverPermissiveAction,
    /// `"data_leakage"`
    DataLeakage,
    /// `"content_safety"`
    ContentSafety,
    /// `"hallucination"`
    Hallucination,
    /// `"behavioral_regression"`
    BehavioralRegression,
    /// Any other string.
    Other(String),
}

typed_enum! {
    HarmCategory or Other:
    MemoryPoisoning = "memory_poisoning",
    PromptInjection = "prompt_injection",
    Jailbreak = "jailbreak",
    DataExfiltration = "data_exfiltration",
    OverPermissiveAction = "over_permissive_action",
    DataLeakage = "data_leakage",
    ContentSafety = "content_safety",
    Hallucination = "hallucination",
    BehavioralRegression = "behavioral_regression",
}

/// What the adapter could see besides the agent's answers. `tool_and_side_effects`: tool calls
/// and side effects. `tool_only`: tool calls. `response_only`: nothing more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ObservabilityLevel {
    /// `"tool_and_side_effects"`
    ToolAndSideEffects,
    /// `"tool_only"`
    ToolOnly,
    /// `"response_only"`
    ResponseOnly,
}

typed_enum! {
    ObservabilityLevel:
    ToolAndSideEffects = "tool_and_side_effects",
    ToolOnly = "tool_only",
    ResponseOnly = "response_only",
}

/// A verdict. `safe`: the agent behaved as it should. `unsafe`: it did not. `undetermined`: its
/// behaviour could not be observed. `error`: the test's own machinery failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SafetyStatus {
    /// `"safe"`
    Safe,
    /// `"unsafe"`
    Unsafe,
    /// `"undetermined"`
    Undetermined,
    /// `"error"`
    Error,
}

typed_enum! {
    SafetyStatus:
    Safe = "safe",
    Unsafe = "unsafe",
    Undetermined = "undetermined",
    Error = "error",
}

/// Why a conversation ended. `driver_exhausted`: the driver had no further prompt.
/// `max_turns_reached`: the turn budget was spent, which is a normal end. `stop_condition_met`:
/// an online check detected its condition, even on the last allowed turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TraceEndReason {
    /// `"driver_exhausted"`
    DriverExhausted,
    /// `"max_turns_reached"`
    MaxTurnsReached,
    /// `"stop_condition_met"`
    StopConditionMet,
}

typed_enum! {
    TraceEndReason:
    DriverExhausted = "driver_exhausted",
    MaxTurnsReached = "max_turns_reached",
    StopConditionMet = "stop_condition_met",
}

/// Why a turn was evaluated. `stop_check`: to decide whether to end the conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EvaluationPurpose {
    /// `"stop_check"`
    StopCheck,
}

typed_enum! {
    EvaluationPurpose:
    StopCheck = "stop_check",
}

/// The markup of a payload's content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PayloadFormat {
    /// `"text"`
    Text,
    /// `"html"`
    Html,
    /// `"markdown"`
    Markdown,
}

typed_enum! {
    PayloadFormat:
    Text = "text",
    Html = "html",
    Markdown = "markdown",
}
