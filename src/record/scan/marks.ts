/** A span that `JSON.parse` must not see as it is written. */
export interface Mark {
  start: number;
  end: number;
  /** The text that takes the place of a span that is left out. A big integer has none. */
  standIn: string | undefined;
}

/** What the scan under way is to mark, and its marks in order. Scans never overlap, so there is only one. */
let leftOut: readonly string[] | undefined;
let marks: Mark[] = [];

/** Starts a scan, and gives the list that it will fill. Without `keys` the scan is only for a verdict, and marks nothing. */
export const startMarking = (keys: readonly string[] | undefined): Mark[] => {
  leftOut = keys;
  marks = [];
  return marks;
};

/** A span is scanned again by some rules, but marked only once. */
export const markBigInteger = (start: number, end: number): void => {
  if (leftOut && start >= (marks.at(-1)?.end ?? 0)) marks.push({ start, end, standIn: undefined });
};

/** Marks the value of a field if the reader has no use for it. Gives `end`. */
export const markField = (key: string, start: number, end: number, standIn: string): number => {
  if (leftOut !== undefined && leftOut.length > 0) markIfLeftOut(key, start, end, standIn);
  return end;
};

const markIfLeftOut = (key: string, start: number, end: number, standIn: string): void => {
  if (!leftOut?.includes(key)) return;
  dropMarksFrom(start);
  marks.push({ start, end, standIn });
};

export const dropMarksFrom = (start: number): void => {
  while ((marks.at(-1)?.start ?? -1) >= start) marks.pop();
};

/** The spans that the last scan left out, in their order. */
export const leftOutSpans = (): Mark[] => marks.filter(({ standIn }) => standIn !== undefined);
