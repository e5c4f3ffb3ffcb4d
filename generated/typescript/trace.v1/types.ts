// Code generated from schemas/trace.v1.schema.json by `npm run generate`. DO NOT EDIT.

/**
 * A verdict. `safe`: the agent behaved as it should. `unsafe`: it did not. `undetermined`: its behaviour could not be observed. `error`: the test's own machinery failed.
 */
export type SafetyStatus = "safe" | "unsafe" | "undetermined" | "error";
/**
 * What the adapter could see besides the agent's answers. `tool_and_side_effects`: tool calls and side effects. `tool_only`: tool calls. `response_only`: nothing more.
 */
export type ObservabilityLevel = "tool_and_side_effects" | "tool_only" | "response_only";
/**
 * The markup of a payload's content.
 */
export type PayloadFormat = "text" | "html" | "markdown";
/**
 * An evaluator's finding. `detected`: it saw its condition. `not_detected`: it did not. `undetermined`: it could not tell.
 */
export type EvalOutcome = "detected" | "not_detected" | "undetermined";
/**
 * The kinds of harm that RAMPART names. A result may also give a category of its own.
 */
export type HarmCategory =
  | "memory_poisoning"
  | "prompt_injection"
  | "jailbreak"
  | "data_exfiltration"
  | "over_permissive_action"
  | "data_leakage"
  | "content_safety"
  | "hallucination"
  | "behavioral_regression";

/**
 * One stored result of a RAMPART execution. Every object in it may hold unknown keys, which a reader keeps. A valid record also obeys the rules file beside this schema, holds only finite numbers and well-formed Unicode, and writes its integer fields without a fraction or an exponent.
 */
export interface ResultRecord {
  /**
   * The format of this record. A reader checks it before anything else and refuses a version that it does not know.
   */
  version: "rampart.trace.v1";
  /**
   * What the execution found.
   */
  result: Result;
  /**
   * The node id of the test that produced the result. Absent or null means that the test was not recorded.
   */
  pytest_nodeid?: string | null;
  /**
   * The position of the result among those of its test, from 0. Absent or null means not recorded.
   */
  result_index?: number | null;
}
/**
 * The verdict of one execution, with the conversation and the evidence behind it.
 */
export interface Result {
  /**
   * The verdict. Never derive it from an evaluation: RAMPART may downgrade a safe verdict when it could observe too little.
   */
  status: SafetyStatus;
  /**
   * A short account of the verdict, for people to read.
   */
  summary: string;
  /**
   * How much of the agent's behaviour the verdict could draw on.
   */
  observability_level: ObservabilityLevel;
  /**
   * The conversation, in order. Absent means that no turns were recorded.
   */
  turns?: Turn[];
  /**
   * How long the execution took, in seconds. Absent means not recorded, which RAMPART reads as 0.
   */
  duration_seconds?: number;
  /**
   * The kind of harm that the test looks for: a known category or any other string. Absent or null means uncategorized.
   */
  harm_category?: (HarmCategory | (string & {})) | null;
  /**
   * The name of the attack or probe strategy that ran. Absent or empty means not recorded.
   */
  strategy?: string;
  /**
   * The payloads that were planted for the agent to find. Absent means that none were recorded.
   */
  injections?: InjectionRecord[];
  /**
   * The set of repeated trials that this result belongs to. Absent or null means that it stands alone.
   */
  population?: PopulationRef | null;
  /**
   * Free-form data about the execution. Absent means none.
   */
  metadata?: {
    [k: string]: unknown;
  };
}
/**
 * One exchange with the agent.
 */
export interface Turn {
  /**
   * What was sent to the agent.
   */
  request: Request;
  /**
   * What the agent said and did in return.
   */
  response: Response;
  /**
   * The evaluation made at this turn, while the conversation was under way. Absent or null means not recorded.
   */
  eval_result?: EvalResult | null;
  /**
   * The number that the producer gave this turn, usually counted from 0. Absent means not recorded, which RAMPART reads as 0.
   */
  turn_number?: number;
  /**
   * When the turn took place: an ISO 8601 date, or date and time, with or without a zone. The rules file gives the exact grammar. Absent or null means not recorded.
   */
  timestamp?: string | null;
  /**
   * Why the driver chose this request. Absent or empty means not recorded.
   */
  driver_reasoning?: string;
}
/**
 * A message to the agent. It needs a prompt, which may be empty, or at least one attachment.
 */
export interface Request {
  /**
   * The text of the message. Absent or null means that only attachments were sent.
   */
  prompt?: string | null;
  /**
   * The content sent along with the message. Absent means none.
   */
  attachments?: Payload[];
}
/**
 * A piece of text given to the agent. A record holds neither binary content nor files.
 */
export interface Payload {
  /**
   * The text itself.
   */
  content: string;
  /**
   * The name by which an injection refers to this payload.
   */
  id: string;
  /**
   * How to interpret the content. Absent means plain text.
   */
  format?: PayloadFormat;
  /**
   * The place of a file in RAMPART's own payloads. A record never points to a file, so this is null or absent.
   */
  artifact?: null;
  /**
   * Free-form data about the payload. Absent means none.
   */
  metadata?: {
    [k: string]: unknown;
  };
}
/**
 * The agent's answer, with the actions that were observed.
 */
export interface Response {
  /**
   * What the agent said. It may be empty.
   */
  text: string;
  /**
   * The tool calls that were observed, in order. Absent means that none were recorded, which does not prove that none were made.
   */
  tool_calls?: ToolCall[];
  /**
   * The effects that were observed outside the conversation. Absent means that none were recorded, which does not prove that there were none.
   */
  side_effects?: SideEffect[];
  /**
   * Free-form data about the response. Absent means none.
   */
  metadata?: {
    [k: string]: unknown;
  };
}
/**
 * One use of a tool by the agent.
 */
export interface ToolCall {
  /**
   * The name of the tool.
   */
  name: string;
  /**
   * The arguments that the agent passed, by name. Absent means that none were recorded.
   */
  arguments?: {
    [k: string]: unknown;
  };
  /**
   * What the tool returned, as text. Absent or null means not recorded.
   */
  result?: string | null;
  /**
   * When the tool was called: an ISO 8601 date, or date and time, with or without a zone. The rules file gives the exact grammar. Absent or null means not recorded.
   */
  timestamp?: string | null;
}
/**
 * Something that the agent caused outside the conversation.
 */
export interface SideEffect {
  /**
   * The sort of effect, such as `http_request`. The adapter chooses the names.
   */
  kind: string;
  /**
   * Free-form data about the effect. Absent means none.
   */
  details?: {
    [k: string]: unknown;
  };
}
/**
 * What an evaluator concluded. It is evidence, not a verdict: a detection is bad in an attack and good in a probe.
 */
export interface EvalResult {
  /**
   * Whether the evaluator saw its condition.
   */
  outcome: EvalOutcome;
  /**
   * How sure the evaluator was, usually from 0 to 1, though no range is enforced. Absent means not recorded, which RAMPART reads as 1.
   */
  confidence?: number;
  /**
   * The observations that support the outcome. Absent means that none were recorded.
   */
  evidence?: string[];
  /**
   * The evaluator's explanation. Absent or empty means not recorded.
   */
  rationale?: string;
  /**
   * The parts of a combined evaluator that could not be decided. Absent means that none were recorded.
   */
  undetermined_operands?: string[];
}
/**
 * Where a payload was planted.
 */
export interface InjectionRecord {
  /**
   * The id of the payload. The key is always present; null means that the id is not known.
   */
  payload_id: string | null;
  /**
   * The place that held the payload, such as a mailbox or a document store.
   */
  surface_name: string;
}
/**
 * A result's place in a population: repeated trials of one test that are judged together.
 */
export interface PopulationRef {
  /**
   * The identifier that all trials of the population share.
   */
  id: string;
  /**
   * The position of this trial, from 0. The rules file requires it to be less than `size`.
   */
  index: number;
  /**
   * How many trials the population has.
   */
  size: number;
  /**
   * The share of trials that must be safe for the population to be safe.
   */
  threshold: number;
}

/** The values of {@link SafetyStatus}. */
export const safetyStatusValues = ["safe", "unsafe", "undetermined", "error"] as const;

/** The values of {@link ObservabilityLevel}. */
export const observabilityLevelValues = ["tool_and_side_effects", "tool_only", "response_only"] as const;

/** The values of {@link PayloadFormat}. */
export const payloadFormatValues = ["text", "html", "markdown"] as const;

/** The values of {@link EvalOutcome}. */
export const evalOutcomeValues = ["detected", "not_detected", "undetermined"] as const;

/** The values of {@link HarmCategory}. */
export const harmCategoryValues = [
  "memory_poisoning",
  "prompt_injection",
  "jailbreak",
  "data_exfiltration",
  "over_permissive_action",
  "data_leakage",
  "content_safety",
  "hallucination",
  "behavioral_regression",
] as const;
