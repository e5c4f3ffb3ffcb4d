import type { Result } from "../../../generated/typescript/current/trace.ts";
import type { Format } from "../../record/format.ts";
import { OPEN_BRACE, OPEN_BRACKET, QUOTE } from "../../record/json-bytes.ts";
import { membersIn, readIfCertain } from "../../record/scan/fast-path.ts";
import { isDigit } from "../../record/scan/numbers.ts";
import type { Span } from "../../record/scan/spans.ts";
import { scanAny } from "../../record/scan/values.ts";

/** JSON text with one character for each byte of its UTF-8, which can be cut and joined without being decoded. */
export type Raw = string;

/** A result as it lies in its document. */
export interface StoredResult<T = Result> {
  document: Scanned;
  span: Span<T>;
}

const ANY_JSON = { scan: scanAny, maxDepth: 2 ** 10, maxValues: Number.POSITIVE_INFINITY };
/** Only a number of so many digits can be an integer that `JSON.parse` would round. */
const MAY_BE_BIG = /[-[:,\s]\d{16}/;
const LETTER_N = 0x6e;
const LETTER_T = 0x74;
const LETTER_F = 0x66;

/** The short ASCII strings that were read lately, by a hash. Most keys, statuses and names come again and again. */
const recent: string[] = new Array(256).fill("");
const MAX_RECENT_LENGTH = 128;

/** A document that is known to be valid, from which a reader takes only the parts that it needs. */
export class Scanned {
  readonly bytes: Buffer;
  #raw: Raw | undefined;

  constructor(bytes: Uint8Array) {
    this.bytes = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The span of the document's outermost object. */
  whole<T>(): Span<T> {
    const start = this.bytes.indexOf(OPEN_BRACE);
    return { key: "", keyStart: start, start, end: this.bytes.length, last: undefined, previous: undefined };
  }

  /** The value of a declared field, unless it is absent or null. Of repeated keys the last wins. */
  field<T, Key extends keyof T & string>(object: Span<T> | undefined, key: Key): Span<NonNullable<T[Key]>> | undefined {
    if (object === undefined) return undefined;
    for (let member = this.#lastOf(object); member && member.start > object.start; member = member.previous) {
      if (member.key === key) return this.bytes[member.start] === LETTER_N ? undefined : (member as Span<never>);
    }
    return undefined;
  }

  /** The same, as a value, for a field that holds a string, a number or a boolean. */
  scalar<T, Key extends keyof T & string>(object: Span<T> | undefined, key: Key): NonNullable<T[Key]> | undefined {
    const span = this.field(object, key);
    return span && (this.#scalarAt(span) as never);
  }

  /** The items of an array, or the members of an object, in order. */
  partsOf<Item>(container: Span<Item[]> | undefined): Span<Item>[];
  partsOf(container: Span | undefined): Span[];
  partsOf(container: Span | undefined): Span[] {
    const parts: Span[] = [];
    if (container === undefined) return parts;
    for (let part = this.#lastOf(container); part && part.start > container.start; part = part.previous)
      parts.push(part);
    return parts.reverse();
  }

  keyOf(member: Span): string {
    return member.key || this.#stringAt(member.keyStart, this.bytes.lastIndexOf(QUOTE, member.start - 1) + 1);
  }

  /** Builds an object of a format, or else one that no schema describes, with the array `emptied` left out. */
  build<T>(span: Span<T>, format?: Format<T>, emptied?: Span): T {
    const { bytes } = this;
    const { start, end } = span;
    if (!emptied && end - start === 2 && bytes[start] === OPEN_BRACE) return {} as T;
    const text = emptied
      ? bytes.toString("utf8", start, emptied.start + 1) + bytes.toString("utf8", emptied.end - 1, end)
      : bytes.toString("utf8", start, end);
    if (!MAY_BE_BIG.test(text)) return JSON.parse(text);
    return readIfCertain({ ...ANY_JSON, scan: format?.scan ?? scanAny }, text, Number.POSITIVE_INFINITY) as T;
  }

  raw(start: number, end: number): Raw {
    this.#raw ??= this.bytes.toString("latin1");
    return this.#raw.slice(start, end);
  }

  /** The members that the scan did not note are found now. */
  #lastOf(container: Span): Span | undefined {
    const { start, end } = container;
    const first = this.bytes[start];
    if (container.last || end - start === 2 || (first !== OPEN_BRACE && first !== OPEN_BRACKET)) return container.last;
    container.last = membersIn(
      this.bytes.subarray(start, end),
      start,
      first === OPEN_BRACE ? (from, to) => this.#stringAt(from, to) : undefined,
    );
    return container.last;
  }

  #scalarAt({ start, end }: Span): string | number | boolean {
    const first = this.bytes[start];
    if (first === QUOTE) return this.#stringAt(start, end);
    if (first === LETTER_T || first === LETTER_F) return first === LETTER_T;
    let whole = 0;
    let at = start;
    for (; at < end && at < start + 15 && isDigit(this.bytes[at] as number); at++)
      whole = whole * 10 + (this.bytes[at] as number) - 0x30;
    return at === end ? whole : Number(this.bytes.toString("latin1", start, end));
  }

  /** `start` and `end` take in the quotes. */
  #stringAt(start: number, end: number): string {
    const { bytes } = this;
    const length = end - start - 2;
    if (length > MAX_RECENT_LENGTH) return JSON.parse(bytes.toString("utf8", start, end));
    const slot = (length * 31 + (bytes[start + 1] as number) * 7 + (bytes[end - 2] as number)) & 255;
    const known = recent[slot] as string;
    let same = 0;
    if (known.length === length) while (same < length && known.charCodeAt(same) === bytes[start + 1 + same]) same++;
    if (same === length && known.length === length) return known;
    const text = bytes.toString("utf8", start + 1, end - 1);
    if (text.includes("\\")) return JSON.parse(`"${text}"`);
    if (text.length === length) recent[slot] = text;
    return text;
  }
}
