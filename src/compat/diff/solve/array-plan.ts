import { cached } from "../../../common/maps.ts";
import type { Formula } from "../logic/formula.ts";
import {
  found,
  type Literals,
  MAX_MEMBERS,
  NONE,
  ofKind,
  type Solution,
  type Solver,
  sizeRange,
  TOO_LARGE,
} from "./solution.ts";

interface Count {
  from: number;
  value: Formula;
  atLeast: number;
}

/** What the literals ask of an array, apart from uniqueness. */
export interface ArrayDemands {
  min: number;
  max: number;
  /** From this index on, all items are asked the same. */
  prefix: number;
  /** What the item at an index must satisfy, whatever it is counted for. */
  at(index: number): Formula;
  /** Counts that must be reached. */
  wanted: Count[];
  /** Counts that must not be reached. */
  limited: Count[];
}

/** The first items of an array, last first, and how far they bring each count. */
interface Start {
  counts: number[];
  item?: Formula;
  previous?: Start;
}

export function demandsOf({ logic }: Solver, literals: Literals): ArrayDemands {
  const { yes, no } = literals;
  const { min, max } = sizeRange(literals);
  const broken = ofKind(no, "item").map(({ index, value }) => ({ index, value: logic.not(value) }));
  const fixed = [...ofKind(yes, "item"), ...broken];
  const wanted = ofKind(yes, "count");
  const unwanted = ofKind(no, "count");
  const barred = unwanted.filter(({ atLeast }) => atLeast === 1);
  const prefix = Math.max(
    0,
    ...fixed.map(({ index }) => index + 1),
    ...[...wanted, ...unwanted].map(({ from }) => from),
  );
  const known = new Map<number, Formula>();
  const at = (index: number) =>
    cached(known, Math.min(index, prefix), () =>
      logic.and([
        ...fixed.filter((item) => item.index === index).map(({ value }) => value),
        ...barred.filter(({ from }) => from <= index).map(({ value }) => logic.not(value)),
      ]),
    );
  const least = Math.max(min, ...broken.map(({ index }) => index + 1), ...wanted.map((c) => c.from + c.atLeast));
  return { min: least, max, prefix, at, wanted, limited: unwanted.filter(({ atLeast }) => atLeast > 1) };
}

/** Finds a shortest list of formulas, none of them refuted, such that any items that satisfy them meet the demands. */
export function planItems({ logic, solve }: Solver, demands: ArrayDemands): Solution<Formula[]> {
  const { min, max, prefix, at, wanted, limited } = demands;
  if (min > max) return NONE;
  const counters = [...wanted, ...limited];

  /** The ways in which one more item can add to the counts. */
  function extensions(previous: Start, index: number): Start[] {
    const possible = ({ item }: { item: Formula }) => solve(item).status !== "none";
    let starts = [{ counts: previous.counts, item: at(index), previous }].filter(possible);
    for (const [which, { from, value, atLeast }] of counters.entries()) {
      const count = previous.counts[which] as number;
      const isWanted = which < wanted.length;
      if (index < from || count === atLeast) continue;
      starts = starts
        .flatMap(({ counts, item }) => {
          const counted = { counts: counts.with(which, count + 1), item: logic.and([item, value]), previous };
          if (isWanted) return [counted, { counts, item, previous }];
          const uncounted = { counts, item: logic.and([item, logic.not(value)]), previous };
          return count + 1 < atLeast ? [uncounted, counted] : [uncounted];
        })
        .filter(possible);
    }
    return starts;
  }

  const seen = new Set<string>();
  let layer: Start[] = [{ counts: counters.map(() => 0) }];
  for (let length = 0; length <= max && layer.length > 0; length++) {
    if (length > MAX_MEMBERS || (min > MAX_MEMBERS && length > prefix)) return TOO_LARGE;
    const done = layer.find(({ counts }) => length >= min && wanted.every(({ atLeast }, i) => counts[i] === atLeast));
    if (done) {
      const plan: Formula[] = [];
      for (let start: Start | undefined = done; start?.item; start = start.previous) plan.push(start.item);
      return found(plan.reverse());
    }
    // Once the length suffices and the prefix is past, reaching the same counts later gains nothing.
    if (length < Math.max(min, prefix)) seen.clear();
    layer = layer
      .flatMap((start) => extensions(start, length))
      .filter(({ counts }) => !seen.has(counts.join()) && seen.add(counts.join()));
  }
  return NONE;
}
