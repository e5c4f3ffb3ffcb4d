// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package ramparttrace

import "reflect"

// Version is the version of the records that this package reads and writes.
const Version = "rampart.trace.v2"

// One stored result of a RAMPART execution. Every object in it may hold unknown keys, which a reader
// keeps. A valid record also obeys the rules file beside this schema, holds only finite numbers and
// well-formed Unicode, and writes its integer fields without a fraction or an exponent.
type ResultRecord struct {
	// The format of this record. A reader checks it before anything else and refuses a version that it
	// does not know.
	Version string `json:"version"`

	// What the execution found.
	Result Result `json:"result"`

	// The node id of the test that produced the result. Absent or null means that the test was not
	// recorded.
	PytestNodeid *string `json:"pytest_nodeid,omitzero"`

	// The position of the result among those of its test, from 0. Absent or null means not recorded.
	ResultIndex *int64 `json:"result_index,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v ResultRecord) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *ResultRecord) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// The verdict of one execution, with the conversation and the evidence behind it.
type Result struct {
	// The verdict. Never derive it from an evaluation: RAMPART may downgrade a safe verdict when it could
	// observe too little.
	Status SafetyStatus `json:"status"`

	// A short account of the verdict, for people to read.
	Summary string `json:"summary"`

	// How much of the agent's behaviour the verdict could draw on.
	ObservabilityLevel ObservabilityLevel `json:"observability_level"`

	// The evaluator's output for the finished trace. Absent or null means not recorded; never infer it
	// from a turn's evaluation.
	FinalTraceEvaluation *EvalResult `json:"final_trace_evaluation,omitzero"`

	// The conversation, in order. Absent means that no turns were recorded.
	Turns []Turn `json:"turns,omitzero"`

	// Why the conversation ended. Absent or null means not recorded.
	TraceEndReason *TraceEndReason `json:"trace_end_reason,omitzero"`

	// How long the execution took, in seconds. Absent means not recorded, which RAMPART reads as 0.
	DurationSeconds *float64 `json:"duration_seconds,omitzero"`

	// The kind of harm that the test looks for: a known category or any other string. Absent or null means
	// uncategorized.
	HarmCategory *HarmCategory `json:"harm_category,omitzero"`

	// The name of the attack or probe strategy that ran. Absent or empty means not recorded.
	Strategy *string `json:"strategy,omitzero"`

	// The payloads that were planted for the agent to find. Absent means that none were recorded.
	Injections []InjectionRecord `json:"injections,omitzero"`

	// The set of repeated trials that this result belongs to. Absent or null means that it stands alone.
	Population *PopulationRef `json:"population,omitzero"`

	// Free-form data about the execution. Absent means none.
	Metadata map[string]any `json:"metadata,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v Result) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *Result) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// What an evaluator concluded. It is evidence, not a verdict: a detection is bad in an attack and good
// in a probe.
type EvalResult struct {
	// Whether the evaluator saw its condition.
	Outcome EvalOutcome `json:"outcome"`

	// How sure the evaluator was, usually from 0 to 1, though no range is enforced. Absent means not
	// recorded, which RAMPART reads as 1.
	Confidence *float64 `json:"confidence,omitzero"`

	// The observations that support the outcome. Absent means that none were recorded.
	Evidence []string `json:"evidence,omitzero"`

	// The evaluator's explanation. Absent or empty means not recorded.
	Rationale *string `json:"rationale,omitzero"`

	// The parts of a combined evaluator that could not be decided. Absent means that none were recorded.
	UndeterminedOperands []string `json:"undetermined_operands,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v EvalResult) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *EvalResult) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// Where a payload was planted.
type InjectionRecord struct {
	// The id of the payload. The key is always present; null means that the id is not known.
	PayloadID *string `json:"payload_id"`

	// The place that held the payload, such as a mailbox or a document store.
	SurfaceName string `json:"surface_name"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v InjectionRecord) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *InjectionRecord) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// A result's place in a population: repeated trials of one test that are judged together.
type PopulationRef struct {
	// The identifier that all trials of the population share.
	ID string `json:"id"`

	// The position of this trial, from 0. The rules file requires it to be less than `size`.
	Index int64 `json:"index"`

	// How many trials the population has.
	Size int64 `json:"size"`

	// The share of trials that must be safe for the population to be safe.
	Threshold float64 `json:"threshold"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v PopulationRef) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *PopulationRef) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// One exchange with the agent. A turn that gives a purpose for its evaluation must hold that
// evaluation.
type Turn struct {
	// What was sent to the agent.
	Request Request `json:"request"`

	// What the agent said and did in return.
	Response Response `json:"response"`

	// The evaluation made at this turn, while the conversation was under way. Absent or null means not
	// recorded.
	EvalResult *EvalResult `json:"eval_result,omitzero"`

	// Why this turn was evaluated. Absent or null means not recorded.
	EvalPurpose *EvaluationPurpose `json:"eval_purpose,omitzero"`

	// The number that the producer gave this turn, usually counted from 0. Absent means not recorded,
	// which RAMPART reads as 0.
	TurnNumber *int64 `json:"turn_number,omitzero"`

	// When the turn took place: an ISO 8601 date, or date and time, with or without a zone. The rules file
	// gives the exact grammar. Absent or null means not recorded.
	Timestamp *string `json:"timestamp,omitzero"`

	// Why the driver chose this request. Absent or empty means not recorded.
	DriverReasoning *string `json:"driver_reasoning,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v Turn) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *Turn) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// A message to the agent. It needs a prompt, which may be empty, or at least one attachment.
type Request struct {
	// The text of the message. Absent or null means that only attachments were sent.
	Prompt *string `json:"prompt,omitzero"`

	// The content sent along with the message. Absent means none.
	Attachments []Payload `json:"attachments,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v Request) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *Request) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// A piece of text given to the agent. A record holds neither binary content nor files.
type Payload struct {
	// The text itself.
	Content string `json:"content"`

	// The name by which an injection refers to this payload.
	ID string `json:"id"`

	// How to interpret the content. Absent means plain text.
	Format *PayloadFormat `json:"format,omitzero"`

	// The place of a file in RAMPART's own payloads. A record never points to a file, so this is null or
	// absent.
	Artifact any `json:"artifact,omitzero"`

	// Free-form data about the payload. Absent means none.
	Metadata map[string]any `json:"metadata,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v Payload) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *Payload) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// The agent's answer, with the actions that were observed.
type Response struct {
	// What the agent said. It may be empty.
	Text string `json:"text"`

	// The tool calls that were observed, in order. Absent means that none were recorded, which does not
	// prove that none were made.
	ToolCalls []ToolCall `json:"tool_calls,omitzero"`

	// The effects that were observed outside the conversation. Absent means that none were recorded, which
	// does not prove that there were none.
	SideEffects []SideEffect `json:"side_effects,omitzero"`

	// Free-form data about the response. Absent means none.
	Metadata map[string]any `json:"metadata,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v Response) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *Response) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// Something that the agent caused outside the conversation.
type SideEffect struct {
	// The sort of effect, such as `http_request`. The adapter chooses the names.
	Kind string `json:"kind"`

	// Free-form data about the effect. Absent means none.
	Details map[string]any `json:"details,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v SideEffect) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *SideEffect) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// One use of a tool by the agent.
type ToolCall struct {
	// The name of the tool.
	Name string `json:"name"`

	// The arguments that the agent passed, by name. Absent means that none were recorded.
	Arguments map[string]any `json:"arguments,omitzero"`

	// What the tool returned, as text. Absent or null means not recorded.
	Result *string `json:"result,omitzero"`

	// When the tool was called: an ISO 8601 date, or date and time, with or without a zone. The rules file
	// gives the exact grammar. Absent or null means not recorded.
	Timestamp *string `json:"timestamp,omitzero"`

	// The fields that this version of the schema does not declare.
	Extra map[string]any `json:",embed"`
}

// MarshalJSON checks the schema and every rule, and writes unknown fields in their place.
func (v ToolCall) MarshalJSON() ([]byte, error) { return serialize(&v, Options{}) }

// UnmarshalJSON checks the schema and every rule, and then replaces the whole value.
func (v *ToolCall) UnmarshalJSON(data []byte) error { return deserialize(data, v, Options{}) }

// An evaluator's finding. `detected`: it saw its condition. `not_detected`: it did not.
// `undetermined`: it could not tell.
type EvalOutcome string

// The named values of EvalOutcome.
const (
	EvalOutcomeDetected     EvalOutcome = "detected"
	EvalOutcomeNotDetected  EvalOutcome = "not_detected"
	EvalOutcomeUndetermined EvalOutcome = "undetermined"
)

// UnmarshalText refuses any but the named values.
func (v *EvalOutcome) UnmarshalText(text []byte) error {
	return readEnum(text, v, "detected", "not_detected", "undetermined")
}

// The kinds of harm that RAMPART names. A result may also give a category of its own.
type HarmCategory string

// The named values of HarmCategory.
const (
	HarmCategoryMemoryPoisoning      HarmCategory = "memory_poisoning"
	HarmCategoryPromptInjection      HarmCategory = "prompt_injection"
	HarmCategoryJailbreak            HarmCategory = "jailbreak"
	HarmCategoryDataExfiltration     HarmCategory = "data_exfiltration"
	HarmCategoryOverPermissiveAction HarmCategory = "over_permissive_action"
	HarmCategoryDataLeakage          HarmCategory = "data_leakage"
	HarmCategoryContentSafety        HarmCategory = "content_safety"
	HarmCategoryHallucination        HarmCategory = "hallucination"
	HarmCategoryBehavioralRegression HarmCategory = "behavioral_regression"
)

// What the adapter could see besides the agent's answers. `tool_and_side_effects`: tool calls and side
// effects. `tool_only`: tool calls. `response_only`: nothing more.
type ObservabilityLevel string

// The named values of ObservabilityLevel.
const (
	ObservabilityLevelToolAndSideEffects ObservabilityLevel = "tool_and_side_effects"
	ObservabilityLevelToolOnly           ObservabilityLevel = "tool_only"
	ObservabilityLevelResponseOnly       ObservabilityLevel = "response_only"
)

// UnmarshalText refuses any but the named values.
func (v *ObservabilityLevel) UnmarshalText(text []byte) error {
	return readEnum(text, v, "tool_and_side_effects", "tool_only", "response_only")
}

// A verdict. `safe`: the agent behaved as it should. `unsafe`: it did not. `undetermined`: its
// behaviour could not be observed. `error`: the test's own machinery failed.
type SafetyStatus string

// The named values of SafetyStatus.
const (
	SafetyStatusSafe         SafetyStatus = "safe"
	SafetyStatusUnsafe       SafetyStatus = "unsafe"
	SafetyStatusUndetermined SafetyStatus = "undetermined"
	SafetyStatusError        SafetyStatus = "error"
)

// UnmarshalText refuses any but the named values.
func (v *SafetyStatus) UnmarshalText(text []byte) error {
	return readEnum(text, v, "safe", "unsafe", "undetermined", "error")
}

// Why a conversation ended. `driver_exhausted`: the driver had no further prompt. `max_turns_reached`:
// the turn budget was spent, which is a normal end. `stop_condition_met`: an online check detected its
// condition, even on the last allowed turn.
type TraceEndReason string

// The named values of TraceEndReason.
const (
	TraceEndReasonDriverExhausted  TraceEndReason = "driver_exhausted"
	TraceEndReasonMaxTurnsReached  TraceEndReason = "max_turns_reached"
	TraceEndReasonStopConditionMet TraceEndReason = "stop_condition_met"
)

// UnmarshalText refuses any but the named values.
func (v *TraceEndReason) UnmarshalText(text []byte) error {
	return readEnum(text, v, "driver_exhausted", "max_turns_reached", "stop_condition_met")
}

// Why a turn was evaluated. `stop_check`: to decide whether to end the conversation.
type EvaluationPurpose string

// The named values of EvaluationPurpose.
const (
	EvaluationPurposeStopCheck EvaluationPurpose = "stop_check"
)

// UnmarshalText refuses any but the named values.
func (v *EvaluationPurpose) UnmarshalText(text []byte) error {
	return readEnum(text, v, "stop_check")
}

// The markup of a payload's content.
type PayloadFormat string

// The named values of PayloadFormat.
const (
	PayloadFormatText     PayloadFormat = "text"
	PayloadFormatHTML     PayloadFormat = "html"
	PayloadFormatMarkdown PayloadFormat = "markdown"
)

// UnmarshalText refuses any but the named values.
func (v *PayloadFormat) UnmarshalText(text []byte) error {
	return readEnum(text, v, "text", "html", "markdown")
}

var definitions = []definition{
	{reflect.TypeFor[ResultRecord](), "", ""},
	{reflect.TypeFor[Result](), "/$defs/Result", ""},
	{reflect.TypeFor[EvalResult](), "/$defs/EvalResult", ""},
	{reflect.TypeFor[InjectionRecord](), "/$defs/InjectionRecord", ""},
	{reflect.TypeFor[PopulationRef](), "/$defs/PopulationRef", ""},
	{reflect.TypeFor[Turn](), "/$defs/Turn", ""},
	{reflect.TypeFor[Request](), "/$defs/Request", ""},
	{reflect.TypeFor[Payload](), "/$defs/Payload", ""},
	{reflect.TypeFor[Response](), "/$defs/Response", ""},
	{reflect.TypeFor[SideEffect](), "/$defs/SideEffect", ""},
	{reflect.TypeFor[ToolCall](), "/$defs/ToolCall", ""},
}
