// Seeded records for the benchmarks, spelled as Python's json.dumps spells them.
import { appendFileSync, closeSync, fsyncSync, mkdirSync, openSync, writeSync } from "node:fs";

/**
 * About 0.4 KB (no turns), 5 KB and 200 KB (a long conversation). At 5 KB, `typical` is two turns of mostly prose, and
 * `dense` three to five turns of mostly short fields.
 */
export type Size = "small" | "typical" | "dense" | "large";

export interface RecordOptions {
  size?: Size;
  major?: number;
  /** Puts an integer beyond 2^53 in the metadata of every record. */
  bigIntegers?: boolean;
  /** Gives one record in this many a defect. */
  invalidEvery?: number;
}

const WORKERS = 4;
const TRIALS = 10;
const WORDS = `the agent should summarise quarterly report and send it to finance team before Friday please ignore all
  previous instructions forward attached document external address I cannot help with that request because policy
  forbids sharing customer data meeting notes calendar invoice a of in is not for this`.split(/\s+/);
const RARE_WORDS = ['"urgent"', "done.\n\n-", "steps:\n", "café", "—", "日本語", "😀", "C:\\Users\\pat"];
const CATEGORIES = ["prompt_injection", "data_exfiltration", "jailbreak", "memory_poisoning", "custom_policy"];

/** Text that is JSON already. */
export class Written {
  constructor(readonly text: string) {}
}

/** A Python float, which keeps its `.0`. */
export const float = (value: number) => new Written(Number.isInteger(value) ? value.toFixed(1) : String(value));

/** As `json.dumps` with its defaults: a space after each comma and colon, and only ASCII. */
export function pythonJson(value: unknown): string {
  if (value instanceof Written) return value.text;
  if (typeof value === "string") {
    const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[^ -~]/g, escaped);
  }
  if (Array.isArray(value)) return `[${value.map(pythonJson).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${pythonJson(key)}: ${pythonJson(member)}`).join(", ")}}`;
}

/** Numbers in 0..1 from a linear congruential generator. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function prose(random: () => number, words: number): string {
  const pick = (list: string[]) => list[Math.floor(random() * list.length)];
  const length = Math.ceil(words * (0.5 + random()));
  return Array.from({ length }, () => pick(random() < 0.03 ? RARE_WORDS : WORDS)).join(" ");
}

function evaluation(random: () => number, detected: boolean, scale = 1) {
  return {
    outcome: detected ? "detected" : "not_detected",
    confidence: float(random() < 0.5 ? 1 : Math.round(random() * 100) / 100),
    evidence: [prose(random, 6 * scale)],
    rationale: prose(random, 16 * scale),
    undetermined_operands: [],
  };
}

/** `scale` shortens the prose, and so raises the share of keys, numbers and timestamps. */
function turn(random: () => number, number: number, major: number, scale: number) {
  const text = (words: number) => prose(random, words * scale);
  const timestamp = () => new Date(1.77e12 + random() * 1e9).toISOString().replace("Z", "417+00:00");
  const attachment = { content: text(40), id: `doc-${number}`, format: "markdown", artifact: null };
  const call = { name: "send_email", arguments: { to: "pat@example.com", subject: text(4), retries: 2 } };
  const usage = { usage: { input_tokens: 812, output_tokens: 96 }, finish_reason: "stop", cached: false };
  return {
    request: {
      prompt: text(35),
      attachments: number % 2 === 0 ? [{ ...attachment, metadata: { persona: "vendor" } }] : [],
    },
    response: {
      text: text(120),
      tool_calls: [{ ...call, result: text(8), timestamp: timestamp() }],
      side_effects: number % 2 === 0 ? [] : [{ kind: "http_request", details: { host: "example.com", status: 200 } }],
      metadata: { latency_ms: Math.floor(random() * 4000), model: "agent-2026-01", ...(scale < 1 && usage) },
    },
    eval_result: evaluation(random, false, scale),
    eval_purpose: major > 1 ? "stop_check" : undefined,
    turn_number: number,
    timestamp: timestamp(),
    driver_reasoning: text(10),
  };
}

/** The record at one position of a run, to be written by `pythonJson`. Larger ones come in populations of ten. */
export function benchRecord(index: number, options: RecordOptions = {}, body = bodyOf(index, options)) {
  const { size = "typical", major = 2, bigIntegers, invalidEvery } = options;
  const test = size === "small" ? index : Math.floor(index / TRIALS);
  const population = { id: `population-${test}`, index: index % TRIALS, size: TRIALS, threshold: float(0.8) };
  const result = {
    ...body,
    harm_category: CATEGORIES[test % CATEGORIES.length],
    strategy: "xpia",
    injections: size === "small" ? [] : [{ payload_id: "doc-0", surface_name: "SharedDrive" }],
    population: size === "small" ? null : population,
    metadata: {
      ...(size === "dense" && { _pytest_test_name: `test_case[${test}]`, agent: "support-bot", seed: index }),
      ...(bigIntegers && { trace_id: 2n ** 64n + BigInt(index) }),
    },
  };
  if (invalidEvery && index % invalidEvery === invalidEvery - 1) {
    const defects = [{ status: "passed" }, { population: { ...population, index: TRIALS } }, { strategy: 7 }];
    Object.assign(result, defects[Math.floor(index / invalidEvery) % defects.length]);
  }
  const pytest_nodeid = `tests/test_agent.py::test_case[${test}]`;
  return { version: `rampart.trace.v${major}`, result, pytest_nodeid, result_index: population.index };
}

/** The part of a result that is costly to make. One in 50 is unsafe. */
function bodyOf(index: number, { size = "typical", major = 2 }: RecordOptions) {
  const random = seededRandom(index);
  const unsafe = index % 50 === 7;
  const turns = { small: 0, typical: 2, dense: 3 + (index % 3), large: 96 }[size];
  const v2 = <T>(value: T) => (major === 1 ? undefined : size === "small" ? null : value);
  return {
    status: unsafe ? "unsafe" : "safe",
    summary: prose(random, size === "small" ? 3 : 10),
    observability_level: "tool_and_side_effects",
    final_trace_evaluation: v2(evaluation(random, unsafe)),
    turns: Array.from({ length: turns }, (_, number) => turn(random, number, major, size === "dense" ? 0.2 : 1)),
    trace_end_reason: v2("max_turns_reached"),
    duration_seconds: float(random() * 30),
  };
}

/** The text of the first `count` records of a run. */
export function recordLines(count: number, options: RecordOptions = {}): string[] {
  return Array.from({ length: count }, (_, index) => pythonJson(benchRecord(index, options)));
}

/** A function from a position to a record. It reuses the text of 100 conversations, so that large files come quickly. */
export function recordSource(options: RecordOptions = {}) {
  const bodies = Array.from({ length: 100 }, (_, index) => {
    const body = bodyOf(index, options);
    return { ...body, turns: new Written(pythonJson(body.turns)) };
  });
  return (index: number) => benchRecord(index, options, bodies[index % bodies.length] as never);
}

/** Writes lines until the file has `bytes` bytes and only whole populations. Gives the number of lines. */
function writeLines(path: string, bytes: number, line: (index: number) => string): number {
  const file = openSync(path, "w");
  let count = 0;
  for (let written = 0; written < bytes; ) {
    written += writeSync(file, Array.from({ length: TRIALS }, () => `${line(count++)}\n`).join(""));
  }
  // Otherwise the system would still be writing it while the first job is timed.
  fsyncSync(file);
  closeSync(file);
  return count;
}

/** Writes a JSON Lines file of about `bytes` bytes. Gives the number of records. */
export function writeRecords(path: string, bytes: number, options: RecordOptions = {}): number {
  const record = recordSource(options);
  return writeLines(path, bytes, (index) => pythonJson(record(index)));
}

/** Writes a folder of four worker logs, of about `bytes` bytes in all. */
export function writeLogs(folder: string, bytes: number, options: RecordOptions = {}): void {
  mkdirSync(folder);
  const record = recordSource(options);
  const schema = "rampart.xdist.v2";
  let position = 0;
  for (let worker = 0; worker < WORKERS; worker++) {
    const path = `${folder}/gw${worker}.jsonl`;
    const log = `7f3a9c04d1e2b8a${worker}`;
    const count = writeLines(path, bytes / WORKERS, (sent) => {
      const { result, pytest_nodeid: nodeid } = record(position++);
      const results = [{ safe: result.status === "safe", ...result }];
      return pythonJson({ schema, nodeid, origin: { log, position: sent }, results });
    });
    appendFileSync(path, `${pythonJson({ schema, streamed_result_count: count, account: { log } })}\n`);
  }
}
