/**
 * Scanning code walks a DataView of UTF-8 that is followed by `PADDING` zero bytes. No JSON token takes a zero byte,
 * so nothing needs to look out for the end, and a step may read ahead by up to that many bytes.
 */
export const PADDING = 16;

/** Moves past the value at `at`, which may hold `room` levels of arrays and objects, or defers. */
export type Scanner = (view: DataView, at: number, room: number) => number;

const DEFERRED = Symbol();

/** Gives up: the bytes are not certainly valid, so the exact path must judge them. */
export function defer(): never {
  throw DEFERRED;
}

/** The position after the value, or nothing if the scanner defers. */
export function attempt(scan: Scanner, view: DataView, at: number, room: number): number | undefined {
  try {
    return scan(view, at, room);
  } catch (thrown) {
    if (thrown !== DEFERRED) throw thrown;
    return undefined;
  }
}
