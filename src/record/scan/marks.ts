/** Which numbers the scan under way marks, since `JSON.parse` would lose something of them. */
export type Marking = "nothing" | "big-integers" | "whole-floats-too";

/** The start and the end of each marked number, in order. Scans never overlap, so there is only one list. */
export const marks: { wanted: Marking; bounds: number[] } = { wanted: "nothing", bounds: [] };

/** A number is scanned again by some rules, but marked only once. */
export const markNumber = (start: number, end: number): void => {
  if (marks.wanted !== "nothing" && start >= (marks.bounds.at(-1) ?? 0)) marks.bounds.push(start, end);
};

export const dropMarksFrom = (start: number): void => {
  while ((marks.bounds.at(-2) ?? -1) >= start) marks.bounds.length -= 2;
};
