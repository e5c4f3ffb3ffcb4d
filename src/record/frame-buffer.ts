import type { Issue } from "./issue.ts";
import { tooLarge } from "./json-rules.ts";
import { PADDING } from "./scan/input.ts";
import { isSpace } from "./scan/punctuation.ts";

/** The bytes of one document in a stream, or why there are none, with the line on which it starts. */
export type Frame = { line: number } & (
  | { bytes: Uint8Array; issues?: undefined }
  | { bytes?: undefined; issues: Issue[] }
);

/** The size limit of the document that starts with these bytes. */
export type SizeLimit = (head: Uint8Array) => number;

const HEAD_BYTES = 4096;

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
  readonly #sizeLimit: SizeLimit;
  #parts: Uint8Array[] = [];
  #length = 0;
  #limit: number | undefined;

  constructor(sizeLimit: SizeLimit) {
    this.#sizeLimit = sizeLimit;
  }

  /** Keeps a copy, since the chunk's owner may fill it again. */
  add(part: Uint8Array): void {
    if (part.length === 0) return;
    this.#length += part.length;
    if (this.#isOverLimit()) this.#parts = [];
    else this.#parts.push(new Uint8Array(part));
    if (this.#length > HEAD_BYTES) this.#limit ??= this.#sizeLimit(concat(this.#parts, HEAD_BYTES));
  }

  /** Ends the document with its last part. Gives nothing if it is all white space. */
  take(last: Uint8Array, line: number): Frame | undefined {
    let bytes = last;
    if (this.#length > 0) {
      this.#length += last.length;
      const [parts, length, limit] = [this.#parts, this.#length, this.#limit];
      const isOverLimit = this.#isOverLimit();
      [this.#parts, this.#length, this.#limit] = [[], 0, undefined];
      if (isOverLimit) return { line, issues: [tooLarge(limit as number)] };
      // With room to spare after it, a large document can be scanned where it lies.
      bytes = concat([...parts, last], length + PADDING).subarray(0, length);
    }
    let end = bytes.length;
    while (end > 0 && isSpace(bytes[end - 1] as number)) end--;
    if (bytes !== last) bytes.fill(0, end);
    return end === 0 ? undefined : { line, bytes: end < bytes.length ? bytes.subarray(0, end) : bytes };
  }

  /** There is room for a CRLF, which is no part of the document. The reader applies the exact limit. */
  #isOverLimit(): boolean {
    return this.#limit !== undefined && this.#length > this.#limit + 2;
  }
}
