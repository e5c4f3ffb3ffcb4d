import type { Issue } from "./issue.ts";
import { tooLarge } from "./json-rules.ts";
import { PADDING } from "./scan/input.ts";
import { isSpace } from "./scan/punctuation.ts";

/** The bytes of one document in a stream, or why there are none, with the line on which it starts. */
export type Frame = { line: number } & (
  | { bytes: Uint8Array; issues?: undefined; piece?: "more" | "last" }
  | { bytes?: undefined; issues: Issue[]; piece?: undefined }
);

export interface FrameLimit {
  maxBytes: number;
  /** Whether a document that starts with these bytes may be of any size. Past `maxBytes` it then comes in pieces. */
  isUnlimited?: (head: Uint8Array) => boolean;
}

const HEAD_BYTES = 4096;
const NO_FRAMES: Frame[] = [];

export function concat(parts: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const part of parts) {
    if (offset < length) whole.set(part.subarray(0, length - offset), offset);
    offset += part.length;
  }
  return whole;
}

/** Gathers a document that spans chunks. Past the size limit it keeps nothing, so a huge one costs no memory. */
export class FrameBuffer {
  readonly #limit: FrameLimit;
  #parts: Uint8Array[] = [];
  #length = 0;
  #overflow: "refused" | "in-pieces" | undefined;

  constructor(limit: FrameLimit) {
    this.#limit = limit;
  }

  /** Keeps a copy, since the chunk's owner may fill it again. Gives the pieces of a document that comes in pieces. */
  add(part: Uint8Array, line = 1): Frame[] {
    if (part.length === 0) return NO_FRAMES;
    this.#parts.push(this.#overflow ? part : new Uint8Array(part));
    this.#length += part.length;
    // There is room for a CRLF, which is no part of the document. The reader applies the exact limit.
    if (this.#length <= Math.max(this.#limit.maxBytes + 2, HEAD_BYTES)) return NO_FRAMES;
    this.#overflow ??= this.#limit.isUnlimited?.(concat(this.#parts, HEAD_BYTES)) ? "in-pieces" : "refused";
    const parts = this.#parts.splice(0);
    return this.#overflow === "refused" ? NO_FRAMES : parts.map((bytes) => ({ line, bytes, piece: "more" }));
  }

  /** Ends the document with its last part. Gives nothing if it is all white space. */
  take(last: Uint8Array, line = 1): Frame | undefined {
    let bytes = last;
    if (this.#length > 0) {
      const parts = this.#parts.splice(0);
      const length = this.#length + last.length;
      const overflow = this.#overflow;
      this.#length = 0;
      this.#overflow = undefined;
      if (overflow === "in-pieces") return { line, bytes, piece: "last" };
      if (overflow) return { line, issues: [tooLarge(this.#limit.maxBytes)] };
      // With room to spare after it, a large document can be scanned where it lies.
      bytes = concat([...parts, last], length + PADDING).subarray(0, length);
    }
    let end = bytes.length;
    while (end > 0 && isSpace(bytes[end - 1] as number)) end--;
    if (bytes !== last) bytes.fill(0, end);
    return end === 0 ? undefined : { line, bytes: end < bytes.length ? bytes.subarray(0, end) : bytes };
  }
}
