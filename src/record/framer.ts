import { concat, type Frame, FrameBuffer, type FrameLimit } from "./frame-buffer.ts";
import { refuse } from "./issue.ts";
import {
  CARRIAGE_RETURN,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  LINE_FEED,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from "./json-bytes.ts";
import { isSpace } from "./scan/punctuation.ts";
import { StringSkipper } from "./string-skipper.ts";

const NOTHING = /* @__PURE__ */ new Uint8Array(0);

/**
 * Cuts a byte stream into JSON documents without parsing them: JSON Lines, indented documents one after another, or
 * the items of an array. It counts brackets until the first object turns out to fit on one line, and from then on
 * cuts at line breaks alone. Every byte but white space and an array's own punctuation lands in a frame.
 */
export class Framer {
  readonly #buffer: FrameBuffer;
  readonly #strings = new StringSkipper();
  #frames: Frame[] = [];
  #layout: "documents" | "array" | "lines" = "documents";
  /** The stream's first bytes, held until there are enough to see a byte order mark. */
  #head: Uint8Array | undefined = NOTHING;
  #line = 1;
  #atLineStart = true;
  #sawIndented = false;
  /** The last byte outside strings that was not white space. */
  #last = 0;
  /** The document under way. It `isFlush` if its brace has a line to itself, and no line so far is indented. */
  #open: { line: number; first: number; isFlush: boolean } | undefined;
  #depth = 0;
  #inString = false;

  constructor(limit: FrameLimit) {
    this.#buffer = new FrameBuffer(limit);
  }

  /** The documents of a stream that is all there. One line that starts an object is one document, whatever it holds. */
  static cutWhole(bytes: Uint8Array, limit: FrameLimit): Frame[] {
    const framer = new Framer(limit);
    const lineEnd = bytes.indexOf(LINE_FEED);
    if (bytes[0] === OPEN_BRACE && lineEnd === bytes.length - 1) framer.#layout = "lines";
    return [...framer.push(bytes), ...framer.end()];
  }

  /** The documents that end in this chunk. Their bytes may be a view of it. */
  push(chunk: Uint8Array): Frame[] {
    const bytes = this.#head ? this.#skipByteOrderMark(this.#head, chunk) : chunk;
    const offset = this.#layout === "lines" ? 0 : this.#cutAtBrackets(bytes);
    if (this.#layout === "lines") this.#cutAtLines(bytes, offset);
    return this.#frames.splice(0);
  }

  /** The documents that the end of the stream ends. */
  end(): Frame[] {
    const head = this.#head ?? NOTHING;
    this.#head = undefined;
    this.#frames = this.push(head);
    if (this.#layout === "array") this.#abandonArray(NOTHING);
    else this.#emit(NOTHING, this.#open?.line ?? this.#line);
    return this.#frames.splice(0);
  }

  #skipByteOrderMark(head: Uint8Array, chunk: Uint8Array): Uint8Array {
    const bytes = head.length === 0 ? chunk : concat([head, chunk], head.length + chunk.length);
    this.#head = bytes.length < 3 ? new Uint8Array(bytes) : undefined;
    if (this.#head) return NOTHING;
    return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  }

  #cutAtLines(bytes: Uint8Array, offset: number): void {
    let start = offset;
    for (let end = bytes.indexOf(LINE_FEED, start); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
      this.#emit(bytes.subarray(start, end), this.#line++);
      start = end + 1;
    }
    this.#frames.push(...this.#buffer.add(bytes.subarray(start), this.#line));
  }

  /** Gives the offset at which the layout became `lines`, if it did. */
  #cutAtBrackets(bytes: Uint8Array): number {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let start = 0;
    for (let index = 0; index < bytes.length; index++) {
      if (this.#inString) index = this.#strings.skip(view, index, bytes.length);
      if (index === bytes.length) break;
      const byte = bytes[index] as number;
      if (this.#inString && byte === QUOTE) this.#inString = false;
      else if (byte === LINE_FEED) {
        this.#endLine(this.#depth > 0 ? NOTHING : bytes.subarray(start, index));
        if (this.#layout === "lines") return index + 1;
      } else if (isSpace(byte)) {
        if (this.#open && this.#atLineStart && byte !== CARRIAGE_RETURN) this.#open.isFlush = false;
        this.#atLineStart = false;
        while (index + 1 < bytes.length && bytes[index + 1] === byte) index++;
      } else {
        if (this.#open && this.#startsAnother(byte)) this.#endTorn(bytes.subarray(start, index));
        if (this.#layout === "array" && this.#depth === 0 && (byte === COMMA || byte === CLOSE_BRACKET)) {
          this.#endItem(bytes.subarray(start, index), byte);
        } else if (!this.#open && this.#layout === "documents" && byte === OPEN_BRACKET) this.#layout = "array";
        else {
          if (!this.#open) start = index;
          this.#open ??= { line: this.#line, first: byte, isFlush: false };
          if (byte === QUOTE) this.#inString = true;
          else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) this.#depth++;
          else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) this.#depth--;
        }
        this.#last = byte;
        this.#atLineStart = false;
      }
    }
    if (this.#open) this.#frames.push(...this.#buffer.add(bytes.subarray(start), this.#open.line));
    return bytes.length;
  }

  #endLine(part: Uint8Array): void {
    const open = this.#open;
    const isFirstLine = open?.line === this.#line;
    if (open && isFirstLine) open.isFlush = this.#depth === 1 && this.#last === OPEN_BRACE;
    this.#sawIndented ||= open?.isFlush ?? false;
    if (open && this.#depth <= 0 && this.#layout === "documents") {
      this.#emit(part, open.line);
      if (isFirstLine && open.first === OPEN_BRACE && !this.#sawIndented) this.#layout = "lines";
    }
    this.#line++;
    this.#atLineStart = true;
    this.#inString = false;
  }

  /** A brace in the first column starts a new document, so that a torn one does not swallow those after it. */
  #startsAnother(byte: number): boolean {
    if (byte !== OPEN_BRACE || !this.#atLineStart) return false;
    return !(this.#open?.isFlush && (this.#last === OPEN_BRACKET || this.#last === COMMA || this.#last === COLON));
  }

  #endTorn(part: Uint8Array): void {
    if (this.#layout === "array") this.#abandonArray(part);
    else this.#emit(part, this.#open?.line ?? this.#line);
  }

  #endItem(part: Uint8Array, separator: number): void {
    if (this.#open) this.#emit(part, this.#open.line);
    else if (this.#last === COMMA || separator === COMMA) this.#refuse("has a comma too many in its array; remove it");
    if (separator === CLOSE_BRACKET) this.#layout = "documents";
  }

  #abandonArray(part: Uint8Array): void {
    const itemIsTorn = this.#depth !== 0;
    if (this.#open) this.#emit(part, this.#open.line);
    if (!itemIsTorn) this.#refuse("has an array that lacks a comma or its closing bracket; it may have been cut short");
    this.#layout = "documents";
  }

  #emit(last: Uint8Array, line: number): void {
    const frame = this.#buffer.take(last, line);
    if (frame) this.#frames.push(frame);
    this.#open = undefined;
    this.#depth = 0;
  }

  #refuse(message: string): void {
    this.#frames.push({ line: this.#line, ...refuse("syntax", "", message) });
  }
}
