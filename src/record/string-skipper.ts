import { BACKSLASH, LINE_FEED, QUOTE } from "./json-bytes.ts";
import { specialBytes } from "./scan/strings.ts";

/** Finds the end of a JSON string, which may be invalid and may span chunks. */
export class StringSkipper {
  #escaped = false;

  /** Gives the index of the quote or line break that ends the string, or the chunk's `length`. */
  skip(view: DataView, from: number, length: number): number {
    let escaped = this.#escaped;
    let index = from;
    for (; index < length; index++) {
      while (!escaped && index + 4 < length && specialBytes(view.getInt32(index, true)) === 0) index += 4;
      const byte = view.getUint8(index);
      if (byte === LINE_FEED || (byte === QUOTE && !escaped)) break;
      escaped = byte === BACKSLASH && !escaped;
    }
    this.#escaped = escaped && index === length;
    return index;
  }
}
