import type { JsonObject } from "../record/json-object.ts";
import type { Span } from "../record/scan/spans.ts";
import { stringifyExact } from "../record/stringify-exact.ts";
import { withoutRunFacts } from "./carried-facts.ts";
import type { ResultEvent } from "./input/input-event.ts";
import { wholeResultOf } from "./input/reported-result.ts";
import { type Raw, Scanned, type StoredResult } from "./input/scanned.ts";

// Writers copy the text that they do not change.

const SLAB_BYTES = 2 ** 23;
const LAYOUT = ["\n", "\r", "\t"];
const TRANSPORT_FLAGS = ["safe", "rampart_truncated"];

export function rawOf(value: unknown): Raw {
  const text = stringifyExact(value);
  return /[^ -~]/.test(text) ? Buffer.from(text).toString("latin1") : text;
}

/** Two lists of members or items as one. Unlike `join`, it copies no text. */
export function joined(first: Raw, second: Raw): Raw {
  return first === "" || second === "" ? first + second : `${first},${second}`;
}

/** The members of a stored object whose keys pass a test. */
export function rawMembersOf(document: Scanned, object: Span | undefined, isKept: (key: string) => boolean): Raw {
  let members = "";
  for (const member of document.partsOf(object)) {
    if (isKept(document.keyOf(member))) members = joined(members, document.raw(member.keyStart, member.end));
  }
  return members;
}

/** The text of a result to copy from, with the keys that are no part of it. One that is not on one line is written anew. */
export function storedResultOf(event: ResultEvent & { type: "record" | "logged" }): StoredResult & { flags: string[] } {
  const { stored } = event;
  const flags = event.type === "logged" ? TRANSPORT_FLAGS : [];
  const raw = stored?.document.raw(stored.span.start, stored.span.end);
  if (stored && !LAYOUT.some((character) => raw?.includes(character)))
    return { document: stored.document, span: stored.span, flags };
  const document = new Scanned(Buffer.from(stringifyExact(wholeResultOf(event))));
  return { document, span: document.whole(), flags };
}

/** The metadata keys that a reader may set or delete. */
function isReserved(key: string): boolean {
  return key.startsWith("_rampart_") || key.startsWith("_pytest_");
}

/** A result's free metadata as it was stored, and then its reserved keys as the reader has left them. */
export function metadataOf({ document, span }: StoredResult, { result }: ResultEvent): Raw {
  const { metadata = {} } = withoutRunFacts(result);
  const reserved: JsonObject = {};
  for (const key in metadata) if (isReserved(key)) reserved[key] = metadata[key];
  const free = rawMembersOf(document, document.field(span, "metadata"), (key) => !isReserved(key));
  return `{${joined(free, rawOf(reserved).slice(1, -1))}}`;
}

/** Keeps texts as bytes, off the heap, in a few large buffers. */
export class Slabs {
  #slab = Buffer.alloc(0);
  #used = 0;

  keep(raw: Raw): Buffer {
    if (this.#used + raw.length > this.#slab.length) {
      this.#slab = Buffer.allocUnsafeSlow(Math.max(raw.length, Math.min(SLAB_BYTES, 4 * this.#slab.length)));
      this.#used = 0;
    }
    const start = this.#used;
    this.#used += this.#slab.write(raw, start, "latin1");
    return this.#slab.subarray(start, this.#used);
  }
}
