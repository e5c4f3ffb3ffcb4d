import { createScanner } from "jsonc-parser";
import { withoutEscapes } from "../../record/parse-json.ts";

/** Where each token of JSON text starts and ends. The text need not be valid, and nothing recurses. */
export function* tokensOf(text: string): Generator<{ start: number; end: number }, void> {
  const scanner = createScanner(withoutEscapes(text), true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    yield { start: scanner.getTokenOffset(), end: scanner.getPosition() };
  }
}

/** 1 for a token that opens an array or object, -1 for one that closes it, and else 0. */
export function depthChange(firstCharacter: string | undefined): number {
  if (firstCharacter === "{" || firstCharacter === "[") return 1;
  return firstCharacter === "}" || firstCharacter === "]" ? -1 : 0;
}

/** Replaces the bare `NaN`, `Infinity` and `-Infinity` that Python writes. Without any, it gives its argument. */
export function withNullForNonFinite(input: string | Uint8Array): string | Uint8Array {
  // As Latin-1, each byte is one character at its own offset, and Node keeps a vast text off the heap.
  const text =
    typeof input === "string" ? input : Buffer.from(input.buffer, input.byteOffset, input.length).toString("latin1");
  const kept: [number, number?][] = [];
  let copied = 0;
  for (const { start, end } of /NaN|Infinity/.test(text) ? tokensOf(text) : []) {
    const token = text[start] === '"' ? "" : text.slice(start, end);
    if (token !== "NaN" && token !== "Infinity") continue;
    kept.push([copied, token === "Infinity" && text[start - 1] === "-" ? start - 1 : start]);
    copied = end;
  }
  if (kept.length === 0) return input;
  kept.push([copied]);
  if (typeof input === "string") return kept.map((span) => input.slice(...span)).join("null");
  const standIn = Buffer.from("null");
  return Buffer.concat(kept.flatMap((span) => [standIn, input.subarray(...span)]).slice(1));
}

/** Empties every array and object at the given level, so that the rest can be parsed. */
export function emptiedAt(level: number, text: string): string {
  let rewritten = "";
  let copied = 0;
  let depth = 0;
  for (const { start, end } of tokensOf(text)) {
    const change = depthChange(text[start]);
    depth += change;
    if (change > 0 && depth === level) rewritten += text.slice(copied, end);
    if (change < 0 && depth === level - 1) copied = start;
  }
  return depth >= level ? rewritten : rewritten + text.slice(copied);
}
