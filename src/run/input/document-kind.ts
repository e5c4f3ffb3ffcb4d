import { MAX_DEPTH, MAX_RECORD_BYTES } from "../../../generated/typescript/limits.ts";
import { decode } from "../../record/scan/input.ts";
import { depthChange, tokensOf } from "./tokens.ts";

export type DocumentKind = "record" | "log" | "report";

const START_BYTES = 40;
const HEAD_BYTES = 4096;
const TRACE_VERSION = '"rampart.trace.';

/** Keys that suggest a kind where no version does, strongest first. */
const TELLING_KEYS: [string, DocumentKind][] = [
  ['"result"', "record"],
  ['"by_harm_category"', "report"],
  ['"population_summary"', "report"],
  ['"total_runs"', "report"],
  ['"streamed_result_count"', "log"],
  ['"nodeid"', "log"],
];

/** The kind of a document, and whether its version says so or only its keys suggest it. */
export interface Guess {
  kind: DocumentKind;
  isStamped: boolean;
}

/** What a document is meant to be, by its outermost keys. It may be invalid, or only the start of one. */
export function kindOf(bytes: Uint8Array): Guess | undefined {
  const upTo = (length: number): Guess | undefined => kindOfText(decode(bytes.subarray(0, length)));
  const isRecord = (guess: Guess | undefined): boolean => guess?.kind === "record" && guess.isStamped;
  const byStart = upTo(START_BYTES);
  const byHead = isRecord(byStart) ? byStart : upTo(HEAD_BYTES);
  if (isRecord(byHead) || bytes.length <= HEAD_BYTES) return byHead;
  // A report may be vast, and has no version to look for.
  const isReport =
    byHead?.kind === "report" && !Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(TRACE_VERSION);
  return isReport ? byHead : upTo(MAX_RECORD_BYTES);
}

function kindOfText(text: string): Guess | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const keys = new Set<string>();
  let depth = 0;
  let key = "";
  let previous = "";
  let isMessage = false;
  for (const { start, end } of tokensOf(text)) {
    depth += depthChange(text[start]);
    if (depth > MAX_DEPTH * 2) break;
    if (depth !== 1) continue;
    const token = text.slice(start, end);
    if (token === ":") key = previous;
    else if (previous === ":" && key === '"version"' && token.startsWith(TRACE_VERSION))
      return { kind: "record", isStamped: true };
    else if (previous === ":" && key === '"schema"' && token.startsWith('"rampart.xdist.')) isMessage = true;
    if (TELLING_KEYS.some(([telling]) => telling === key)) keys.add(key);
    previous = token;
  }
  const kind = isMessage ? "log" : TELLING_KEYS.find(([telling]) => keys.has(telling))?.[1];
  return kind && { kind, isStamped: isMessage };
}
