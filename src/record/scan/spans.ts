/** Where a value lies in a document that has been scanned: a member of an object, an item of an array, or the whole. */
export interface Span<T = unknown> {
  /** The scanner gives a declared key. Any other is empty here, and is decoded when it is needed. */
  key: string;
  /** For an item, the same as `start`. */
  keyStart: number;
  start: number;
  end: number;
  /** Its last member or item, if those were noted. */
  last: Span | undefined;
  /** The span before it at its own level, or else one that starts before its container. */
  previous: Span | undefined;
  /** Never present: it ties a span to the type of its value. */
  value?: T;
}

/** A scan notes the members of each declared object or array that has at least `leastRoom`, and ends with the `last`. */
export const notes: { leastRoom: number; last: Span | undefined } = { leastRoom: 2 ** 20, last: undefined };

/** Gives `end`. */
export const note = (key: string, keyStart: number, start: number, end: number, room: number): number => {
  if (room >= notes.leastRoom) addSpan(key, keyStart, start, end);
  return end;
};

/** A value is noted after its own members, which it then takes for its own. */
export const addSpan = (key: string, keyStart: number, start: number, end: number): Span => {
  const { last } = notes;
  dropSpansFrom(start + 1);
  const previous = notes.last;
  notes.last = { key, keyStart, start, end, last: last === previous ? undefined : last, previous };
  return notes.last;
};

export const dropSpansFrom = (start: number): void => {
  let span = notes.last;
  while (span !== undefined && span.start >= start) span = span.previous;
  notes.last = span;
};
