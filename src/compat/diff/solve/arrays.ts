import type { Json } from "../json.ts";
import type { Formula } from "../logic/formula.ts";
import { type ArrayDemands, demandsOf, planItems } from "./array-plan.ts";
import {
  firstFound,
  found,
  type Literals,
  NONE,
  ofKind,
  type Solution,
  type Solver,
  unknown,
  within,
} from "./solution.ts";

const TANGLED = unknown("uniqueItems is combined with contains or a tuple");

/** Finds a shortest array that satisfies the literals. */
export function solveArray(solver: Solver, literals: Literals): Solution {
  const demands = demandsOf(solver, literals);
  if (ofKind(literals.no, "unique").length > 0) return withRepeat(solver, demands);
  const plan = planItems(solver, demands);
  if (plan.status !== "found") return plan;
  if (ofKind(literals.yes, "unique").length === 0) return fill(solver, plan.value);

  const solution = fillDistinct(solver, plan.value);
  return solution.status !== "none" || hasTooFewValues(solver, demands) ? solution : TANGLED;
}

function fill({ solve }: Solver, plan: Formula[]): Solution<Json[]> {
  const items: Json[] = [];
  for (const [index, formula] of plan.entries()) {
    const solution = within(index, solve(formula));
    if (solution.status !== "found") return solution;
    items.push(solution.value);
  }
  return found(items);
}

/** Gives each item a value that no other has. An item that finds none left gets one more try, with the first pick. */
function fillDistinct({ logic, solve }: Solver, plan: Formula[]): Solution<Json[]> {
  const order = [...plan.keys()];
  const retried = new Set([plan[0]]);
  const items = new Map<number, Json>();
  while (items.size < plan.length) {
    const index = order[items.size] as number;
    const formula = plan[index] as Formula;
    const solution = within(index, solve(logic.and([formula, logic.not(logic.enum(items.values()))])));
    if (solution.status === "found") items.set(index, solution.value);
    else if (solution.status === "unknown" || retried.has(formula)) return solution;
    else {
      retried.add(formula);
      order.unshift(...order.splice(items.size, 1));
      items.clear();
    }
  }
  return found(plan.map((_, index) => items.get(index) as Json));
}

/** Whether the length, or one of the counts, asks for more distinct values than there are. */
function hasTooFewValues(solver: Solver, { min, prefix, at, wanted }: ArrayDemands): boolean {
  const { logic } = solver;
  const anywhere = logic.or(Array.from({ length: prefix + 1 }, (_, index) => at(index)));
  return [{ value: logic.always, atLeast: min }, ...wanted].some(
    ({ value, atLeast }) => fillDistinct(solver, Array(atLeast).fill(logic.and([anywhere, value]))).status === "none",
  );
}

/** Finds an array in which two items are equal. Past the prefix all places are alike, so two of them are enough. */
function withRepeat(solver: Solver, demands: ArrayDemands): Solution {
  const { logic, solve } = solver;
  const { min, prefix, wanted, limited, at } = demands;
  const pairs = Array.from({ length: prefix + 2 }, (_, second) =>
    Array.from({ length: second }, (_, first) => [first, second] as const),
  ).flat();
  return firstFound(pairs, ([first, second]) => {
    const longEnough = { ...demands, min: Math.max(min, second + 1) };
    const shared = logic.and([at(first), at(second)]);
    if (solve(shared).status === "none" || planItems(solver, longEnough).status === "none") return NONE;

    // The two items agree on everything that is counted, so each way of agreeing is tried with one value.
    const counted = [...wanted, ...limited].map(({ value }) => value);
    const repeated = (formula: Formula, index: number): Solution => {
      const value = within(second, solve(formula));
      if (value.status !== "found") return value;
      const next = counted[index];
      if (next) return firstFound([next, logic.not(next)], (side) => repeated(logic.and([formula, side]), index + 1));
      const fixed = logic.enum([value.value]);
      const plan = planItems(solver, { ...longEnough, at: (i) => (i === first || i === second ? fixed : at(i)) });
      return plan.status === "found" ? fill(solver, plan.value) : plan;
    };
    return repeated(shared, 0);
  });
}
