import { MAX_REPORT_BYTES } from "../../../generated/typescript/limits.ts";
import { type Frame, FrameBuffer } from "../../record/frame-buffer.ts";
import { refuse } from "../../record/issue.ts";
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  LINE_FEED,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from "../../record/json-bytes.ts";
import { parseJson } from "../../record/parse-json.ts";
import { decode } from "../../record/scan/input.ts";
import { StringSkipper } from "../../record/string-skipper.ts";

/** One item of a category's list, which should be a result. */
export interface ReportItem {
  category: string;
  index: number;
  frame: Frame;
}

/** The level of a category's list: within `by_harm_category`, within the report. */
const LIST_DEPTH = 3;
const LIMIT = { maxBytes: MAX_REPORT_BYTES };

/**
 * Cuts the results out of a report's bytes, without parsing them. Every byte but the commas between results lands in
 * an item or in the rest, so whoever parses both finds each syntax error.
 */
export class ReportSplitter {
  /** The strings that the report's outermost keys hold, so far. */
  readonly heading = new Map<string, string>();
  readonly #rest = new FrameBuffer(LIMIT);
  readonly #item = new FrameBuffer(LIMIT);
  readonly #string = new FrameBuffer(LIMIT);
  readonly #skipper = new StringSkipper();
  /** By depth, the key whose value is under way. */
  readonly #keys: (string | undefined)[] = [];
  #lastString = "";
  #inString = false;
  #depth = 0;
  #line: number;
  /** The list that is being cut, and the lines on which it and its present item start. */
  #list: { category: string; index: number; line: number; itemLine: number } | undefined;

  constructor(line: number) {
    this.#line = line;
  }

  /** The items that end in this chunk. Their bytes may be a view of it. */
  push(bytes: Uint8Array): ReportItem[] {
    const items: ReportItem[] = [];
    const { length } = bytes;
    const view = new DataView(bytes.buffer, bytes.byteOffset, length);
    let start = 0;
    let stringStart = 0;
    for (let index = 0; index < length; index++) {
      if (this.#inString) {
        index = this.#skipper.skip(view, index, length);
        if (index === length) break;
        this.#inString = false;
        if (this.#depth < LIST_DEPTH) this.#endString(bytes.subarray(stringStart, index + 1));
        if (bytes[index] === QUOTE) continue;
      }
      const byte = bytes[index] as number;
      if (byte === LINE_FEED) this.#line++;
      else if (byte < QUOTE) while (bytes[index + 1] === byte) index++;
      else if (byte === QUOTE) {
        this.#inString = true;
        stringStart = index;
      } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
        if (!this.#open(byte)) continue;
        this.#rest.add(bytes.subarray(start, index + 1));
        start = index + 1;
      } else if (byte === COLON) {
        if (this.#depth < LIST_DEPTH) this.#keys[this.#depth] = this.#lastString;
      } else if (byte === COMMA || byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
        if (this.#depth === LIST_DEPTH && this.#list) {
          items.push(...this.#endItem(this.#list, bytes.subarray(start, index), byte !== COMMA));
          start = byte === COMMA ? index + 1 : index;
        }
        if (this.#depth < LIST_DEPTH) this.#keys[this.#depth] = undefined;
        if (byte !== COMMA) this.#depth--;
      }
    }
    if (this.#inString && this.#depth < LIST_DEPTH) this.#string.add(bytes.subarray(stringStart));
    (this.#list ? this.#item : this.#rest).add(bytes.subarray(start));
    return items;
  }

  /** The report with every category's list empty. If it was cut short, so is this. */
  rest(line: number): Frame {
    return this.#rest.take(new Uint8Array(0), line) ?? { line, bytes: new Uint8Array(0) };
  }

  /** Whether the bracket starts a category's list. */
  #open(bracket: number): boolean {
    if (++this.#depth !== LIST_DEPTH || bracket !== OPEN_BRACKET) return false;
    const [, outer, category] = this.#keys;
    if (outer !== "by_harm_category" || category === undefined) return false;
    this.#list = { category, index: 0, line: this.#line, itemLine: this.#line };
    return true;
  }

  #endString(last: Uint8Array): void {
    const bytes = this.#string.take(last)?.bytes;
    this.#lastString = String(bytes && parseJson(decode(bytes), 1, 1).value?.json);
    const key = this.#keys[1];
    if (this.#depth === 1 && key !== undefined) this.heading.set(key, this.#lastString);
  }

  #endItem(
    list: { category: string; index: number; line: number; itemLine: number },
    last: Uint8Array,
    endsList: boolean,
  ): ReportItem[] {
    const { category, index, itemLine: line } = list;
    const frame = this.#item.take(last, line);
    list.index++;
    list.itemLine = this.#line;
    if (endsList) {
      // The rest keeps its line numbers.
      this.#rest.add(new Uint8Array(this.#line - list.line).fill(LINE_FEED));
      this.#list = undefined;
    }
    if (!frame && endsList && index === 0) return [];
    const comma = `is missing: its list has a comma too many; remove it (line ${line})`;
    return [{ category, index, frame: frame ?? { line, ...refuse("syntax", "", comma) } }];
  }
}
