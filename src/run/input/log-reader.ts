import type {
  Envelope,
  Shutdown,
  TransportResult,
  WorkerMessage,
} from "../../../generated/typescript/current/xdist.ts";
import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import { versions } from "../../../generated/typescript/versions/xdist.ts";
import type {
  Envelope as FirstEnvelope,
  Shutdown as FirstShutdown,
} from "../../../generated/typescript/xdist.v2/types.ts";
import { checkParsed, decodeText, maxBytesOf } from "../../record/document.ts";
import { type Checked, issuesUnder, refuse } from "../../record/issue.ts";
import { isObject, type JsonObject } from "../../record/json-object.ts";
import { type ParsedJson, parseJson } from "../../record/parse-json.ts";
import { readIfCertain } from "../../record/scan/fast-path.ts";
import { toCurrent, type Version, versionOf } from "../../record/upgrade.ts";
import { messageFormat, sentResultFormat } from "../transport/formats.ts";
import { type DocumentReader, fieldsToLeaveOut, type InputEvent, type ReaderOptions } from "./input-event.ts";
import { dropFlags, normalizeResult } from "./normalize.ts";
import { emptiedAt } from "./tokens.ts";

/** In the version that RAMPART sends, a message's other keys are ignored, whatever they hold. */
const MESSAGE_KEYS: string[] = [
  "schema",
  "nodeid",
  "origin",
  "results",
  "streamed_result_count",
  "shard",
  "account",
] satisfies (keyof (FirstEnvelope & FirstShutdown))[];

const CURRENT = versions.at(-1) as Version;

/** Reads one worker's messages. It throws on none of them, and a fault costs only the result or line that has it. */
export class LogReader implements DocumentReader {
  readonly #worker: string;
  readonly #file: string;
  readonly #maxBytes: number;
  readonly #leaveOut: string[];
  readonly #offersTurns: boolean;
  readonly #nextIndex = new Map<string, number>();
  /** That of the last message, which the next is likely to have too. */
  #version = CURRENT;
  #received = 0;
  #shutdown: Shutdown | undefined;
  #lineAfterShutdown: number | undefined;

  constructor(worker: string, options: ReaderOptions = {}, file = "") {
    this.#file = file;
    this.#leaveOut = fieldsToLeaveOut(options);
    this.#offersTurns = options.detail === "some-turns";
    this.#worker = worker.toWellFormed();
    this.#maxBytes = maxBytesOf(messageFormat, options);
  }

  read(document: string | Uint8Array, line: number): Iterable<InputEvent> {
    if (this.#shutdown) this.#lineAfterShutdown ??= line;
    const message = this.#readIfCertain(document, this.#leaveOut);
    if (!message || !("results" in message)) return this.#readExactly(document, line);
    let whole: Envelope | undefined;
    return message.results.map((sent, offset) => {
      const event = this.#receive({ value: sent }, message, offset, line);
      if (!this.#offersTurns || event.type !== "logged") return event;
      event.readTurns = () => {
        whole ??= this.#readIfCertain(document, []) as Envelope;
        return whole.results[offset]?.turns;
      };
      return event;
    });
  }

  /** Whether a result can be migrated may rest on its turns, so an earlier version is read whole. */
  #readIfCertain(document: string | Uint8Array, leaveOut: string[]): WorkerMessage | undefined {
    if (this.#version === CURRENT) return readIfCertain(messageFormat, document, this.#maxBytes, leaveOut);
    const value = readIfCertain({ ...messageFormat, ...this.#version.format }, document, this.#maxBytes, []);
    return value ? toCurrent(messageFormat, versions, this.#version, "document", { value }).value : undefined;
  }

  *#readExactly(document: string | Uint8Array, line: number): Generator<InputEvent, void> {
    const parsed = parseMessage(document, this.#maxBytes, line);
    if (parsed.issues) return yield { type: "invalid", line, issues: parsed.issues };
    const { json, floats } = parsed.value;
    const version = versionOf(versions, json) ?? CURRENT;
    this.#version = version;

    // The results are taken out and judged one by one, so that a bad one does not take its siblings with it.
    const results = isObject(json) && Array.isArray(json.results) ? json.results.splice(0) : [];
    if (isObject(json)) dropOtherKeys(json, version);
    const stored = checkParsed({ ...messageFormat, ...version.format }, parsed.value);
    const { value: message, issues } = toCurrent(messageFormat, versions, version, "document", stored);
    if (issues) return yield { type: "invalid", line, issues };
    if (!("results" in message)) {
      this.#shutdown = message;
      return;
    }
    for (const [offset, json] of results.entries()) {
      if (version === versions[0]) normalizeResult(json);
      const sent = checkParsed({ ...sentResultFormat, validate: version.validateResult }, { json, floats });
      yield this.#receive(toCurrent(sentResultFormat, versions, version, "result", sent), message, offset, line);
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

function dropOtherKeys(message: JsonObject, version: Version): void {
  if (version !== versions[0]) return;
  for (const key of Object.keys(message)) if (!MESSAGE_KEYS.includes(key)) delete message[key];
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
