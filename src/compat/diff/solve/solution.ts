import { cached } from "../../../common/maps.ts";
import { type Json, membersOf, type Segment } from "../json.ts";
import type { Holds } from "../logic/evaluate.ts";
import type { Formula, FormulaOf, Logic } from "../logic/formula.ts";
import type { Project } from "../logic/project.ts";

/** The answer to "is there a value that satisfies this?". `none` is a proof; giving up is `unknown`. */
export type Solution<Value = Json> =
  { status: "found"; value: Value } | { status: "none" } | { status: "unknown"; reason: string; path: Segment[] };

/** What the solver of one type needs in order to ask about members and keys. */
export interface Solver {
  logic: Logic;
  holds: Holds;
  project: Project;
  solve(formula: Formula): Solution;
}

/** Atoms of one type: those that must hold, and those that must not. */
export interface Literals {
  yes: Formula[];
  no: Formula[];
}

/** The most values and characters that a witness may have. */
export const MAX_WITNESS_SIZE = 2_000_000;
/** The most items or properties that one of its arrays or objects may have. */
export const MAX_MEMBERS = 200_000;
export const NONE = { status: "none" } as const;
export const TOO_LARGE = unknown("a witness would be too large");

const sizes = new WeakMap<object, number>();

export function found<Value>(value: Value): Solution<Value> {
  return { status: "found", value };
}

export function unknown(reason: string): Solution<never> {
  return { status: "unknown", reason, path: [] };
}

/** An solution about a member, as seen from its container. */
export function within<Value>(segment: Segment, solution: Solution<Value>): Solution<Value> {
  return solution.status === "unknown" ? { ...solution, path: [segment, ...solution.path] } : solution;
}

/** Tries the alternatives in turn. There is none only if each has none. */
export function firstFound<Option, Value>(
  options: Iterable<Option>,
  attempt: (option: Option) => Solution<Value>,
): Solution<Value> {
  let result: Solution<Value> = NONE;
  for (const option of options) {
    const solution = attempt(option);
    if (solution.status === "found") return solution;
    if (result.status === "none") result = solution;
  }
  return result;
}

export function ofKind<Kind extends Formula["kind"]>(atoms: Formula[], kind: Kind): FormulaOf<Kind>[] {
  return atoms.filter((atom): atom is FormulaOf<Kind> => atom.kind === kind);
}

/** The least and the greatest length, or number of members, that the literals allow. */
export function sizeRange({ yes, no }: Literals): { min: number; max: number } {
  return {
    min: Math.max(0, ...ofKind(yes, "minSize").map(({ size }) => size)),
    max: Math.min(...ofKind(no, "minSize").map(({ size }) => size - 1)),
  };
}

/** The size of a value when written out, though in memory its members may be shared. */
export function sizeOf(value: Json): number {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? value.length + 1 : 1;
  return cached(sizes, value, () => membersOf(value).reduce((size, [, member]) => size + sizeOf(member), 1));
}
