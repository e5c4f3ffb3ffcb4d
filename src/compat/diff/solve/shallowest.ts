import { limitReached } from "../budget.ts";
import { type Json, membersOf } from "../json.ts";
import type { Formula } from "../logic/formula.ts";
import type { Solver } from "./solution.ts";

/** A witness that nests no deeper than this is kept as it is. */
const SHALLOW = 6;
const STEPS = 10_000_000;

function depthOf(value: Json): number {
  return membersOf(value).reduce((depth, [, member]) => Math.max(depth, depthOf(member) + 1), 0);
}

/** The search goes depth first, and in a recursive schema may take a long way round. This looks for a short one. */
export function shallowest({ logic, solve }: Solver, goal: Formula, witness: Json): Json {
  const depth = depthOf(witness);
  if (depth <= SHALLOW) return witness;
  try {
    return logic.budget.within(STEPS, () => {
      let bound = logic.never;
      for (let allowed = 0, nextTry = 2; allowed < depth; allowed++) {
        bound = logic.and([logic.every(logic.always, bound), logic.items(0, bound)]);
        if (allowed < nextTry) continue;
        const solution = solve(logic.and([goal, bound]));
        if (solution.status === "found") return solution.value;
        nextTry = Math.ceil(allowed * 1.5);
      }
      return witness;
    });
  } catch (error) {
    limitReached(error);
    return witness;
  }
}
