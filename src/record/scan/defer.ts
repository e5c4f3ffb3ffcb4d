/** Moves past the value at `at`, which may hold `room` levels of arrays and objects, or defers. */
export type Scanner = (at: number, room: number) => number;

const DEFERRED = Symbol();

/** Gives up: the bytes are not certainly valid, so the exact path must judge them. */
export function defer(): never {
  throw DEFERRED;
}

/** The position after the value, or nothing if the scanner defers. */
export function attempt(scan: Scanner, at: number, room: number): number | undefined {
  try {
    return scan(at, room);
  } catch (thrown) {
    if (thrown !== DEFERRED) throw thrown;
    return undefined;
  }
}
