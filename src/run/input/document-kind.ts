import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import { depthChange, tokensOf } from "./tokens.ts";

export type DocumentKind = "record" | "log" | "report";

const HEAD_BYTES = 4096;

/** Keys that suggest a kind where no version does, strongest first. */
const TELLING_KEYS: [string, DocumentKind][] = [
  ['"result"', "record"],
  ['"by_harm_category"', "report"],
  ['"population_summary"', "report"],
  ['"total_runs"', "report"],
  ['"streamed_result_count"', "log"],
  ['"nodeid"', "log"],
];

/** What a document is meant to be, by its outermost keys. It may be invalid, or only the start of one. */
export function kindOf(bytes: Uint8Array): DocumentKind | undefined {
  const decoder = new TextDecoder();
  const byHead = kindOfText(decoder.decode(bytes.subarray(0, HEAD_BYTES)));
  return byHead ?? (bytes.length > HEAD_BYTES ? kindOfText(decoder.decode(bytes)) : undefined);
}

function kindOfText(text: string): DocumentKind | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const keys = new Set<string>();
  let [depth, key, previous] = [0, "", ""];
  for (const { start, end } of tokensOf(text)) {
    depth += depthChange(text[start]);
    if (depth > MAX_DEPTH * 2) break;
    if (depth !== 1) continue;
    const token = text.slice(start, end);
    if (token === ":") key = previous;
    else if (previous === ":" && key === '"version"' && token.startsWith('"rampart.trace.')) return "record";
    else if (previous === ":" && key === '"schema"' && token.startsWith('"rampart.xdist.')) return "log";
    if (TELLING_KEYS.some(([telling]) => telling === key)) keys.add(key);
    previous = token;
  }
  return TELLING_KEYS.find(([telling]) => keys.has(telling))?.[1];
}
