import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { Envelope, Shutdown, TransportResult } from "../../../generated/typescript/xdist.v2/types.ts";
import { checkParsed, decodeText, maxBytesOf } from "../../record/document.ts";
import { type Checked, issuesUnder, refuse } from "../../record/issue.ts";
import { isObject } from "../../record/json-object.ts";
import { type ParsedJson, parseJson } from "../../record/parse-json.ts";
import { readIfCertain } from "../../record/scan/fast-path.ts";
import { messageFormat, sentResultFormat } from "../transport/formats.ts";
import { dropFlags, normalizeResult } from "../transport/normalize.ts";
import { type DocumentReader, fieldsToLeaveOut, type InputEvent, type ReaderOptions } from "./input-event.ts";
import { emptiedAt } from "./tokens.ts";

/** A message's other keys are ignored, whatever they hold. */
const MESSAGE_KEYS: string[] = [
  "schema",
  "nodeid",
  "origin",
  "results",
  "streamed_result_count",
  "shard",
  "account",
] satisfies (keyof (Envelope & Shutdown))[];

/** Reads one worker's messages. It throws on none of them, and a fault costs only the result or line that has it. */
export class LogReader implements DocumentReader {
  readonly #worker: string;
  readonly #file: string;
  readonly #maxBytes: number;
  readonly #leaveOut: string[];
  readonly #nextIndex = new Map<string, number>();
  #received = 0;
  #shutdown: Shutdown | undefined;
  #lineAfterShutdown: number | undefined;

  constructor(worker: string, options: ReaderOptions = {}, file = "") {
    this.#file = file;
    this.#leaveOut = fieldsToLeaveOut(options);
    this.#worker = worker.toWellFormed();
    this.#maxBytes = maxBytesOf(messageFormat, options);
  }

  read(document: string | Uint8Array, line: number): Iterable<InputEvent> {
    if (this.#shutdown) this.#lineAfterShutdown ??= line;
    const message = readIfCertain(messageFormat, document, this.#maxBytes, this.#leaveOut);
    if (!message || !("results" in message)) return this.#readExactly(document, line);
    return message.results.map((sent, offset) => this.#receive({ value: sent }, message, offset, line));
  }

  *#readExactly(document: string | Uint8Array, line: number): Generator<InputEvent, void> {
    const parsed = parseMessage(document, this.#maxBytes, line);
    if (parsed.issues) return yield { type: "invalid", line, issues: parsed.issues };

    // The results are taken out and judged one by one, so that a bad one does not take its siblings with it.
    const { json, floats } = parsed.value;
    const results = isObject(json) && Array.isArray(json.results) ? json.results.splice(0) : [];
    if (isObject(json)) for (const key of Object.keys(json)) if (!MESSAGE_KEYS.includes(key)) delete json[key];
    const { value: message, issues } = checkParsed(messageFormat, parsed.value);
    if (issues) return yield { type: "invalid", line, issues };
    if (!("results" in message)) {
      this.#shutdown = message;
      return;
    }
    for (const [offset, sent] of results.entries()) {
      normalizeResult(sent);
      yield this.#receive(checkParsed(sentResultFormat, { json: sent, floats }), message, offset, line);
    }
  }

  *end(line: number): Generator<InputEvent, void> {
    const promised = this.#shutdown?.streamed_result_count;
    if (promised === undefined) {
      yield damaged(line, "", "has no valid shutdown message: the worker stopped early, or its log was cut short");
    } else if (this.#lineAfterShutdown !== undefined) {
      yield damaged(
        this.#lineAfterShutdown,
        "",
        "goes on after its shutdown message; give each worker and run its own log",
      );
    } else if (promised !== this.#received) {
      yield damaged(line, "/streamed_result_count", `is ${promised}, but ${this.#received} arrived`);
    }
    yield { type: "log-end", worker: this.#worker, shutdown: this.#shutdown };
  }

  /** A result that is refused still takes its place among the others. */
  #receive(sent: Checked<TransportResult>, { nodeid, origin }: Envelope, offset: number, line: number): InputEvent {
    const index = this.#nextIndex.get(nodeid) ?? 0;
    this.#nextIndex.set(nodeid, index + 1);
    this.#received++;
    const { value: result, issues } = sent.issues ? sent : dropFlags(sent.value);
    if (issues) return { type: "invalid", line, issues: issuesUnder(`/results/${offset}`, issues) };

    result.metadata ??= {};
    const { metadata } = result;
    // A stored result that is sent again no longer belongs to the run that it came from.
    if ("_rampart_origin" in metadata) delete metadata._rampart_origin;
    if ("_rampart_logs" in metadata) delete metadata._rampart_logs;
    metadata._pytest_nodeid = nodeid;
    metadata._rampart_result_index = index;
    metadata._rampart_source_worker = this.#worker;
    if (origin) metadata._rampart_origin = { log: origin.log, position: origin.position + offset };
    return { type: "logged", test: nodeid, index, file: this.#file, line, result };
  }
}

function damaged(line: number, path: string, message: string): InputEvent {
  return { type: "damaged", line, ...refuse("schema", path, message) };
}

function parseMessage(document: string | Uint8Array, maxBytes: number, line: number): Checked<ParsedJson> {
  const text = decodeText(document, maxBytes);
  if (text.issues) return text;
  const tooDeep = (messageFormat.maxDepth ?? MAX_DEPTH) + 1;
  const parsed = parseJson(text.value, tooDeep, line);
  if (parsed.issues?.[0]?.code !== "limit") return parsed;
  // Cut at this level, a result is still too deep and will be refused, but its siblings can be read.
  const shallow = parseJson(emptiedAt(tooDeep, text.value), tooDeep, line);
  return shallow.issues ? parsed : shallow;
}
