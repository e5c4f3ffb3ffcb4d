import { Undecided } from "../budget.ts";
import { JSON_TYPES } from "../json.ts";
import { createEvaluator } from "../logic/evaluate.ts";
import type { Formula, Logic } from "../logic/formula.ts";
import { createProjector } from "../logic/project.ts";
import {
  firstFound,
  MAX_WITNESS_SIZE,
  NONE,
  type Outcome,
  type Solver,
  sizeOf,
  TOO_LARGE,
  unknown,
} from "./outcome.ts";
import { search } from "./search.ts";

/**
 * Finds a value that satisfies a formula, or proves that there is none, one JSON type at a time.
 *
 * Documents are finite, so a question that comes up again while it is being answered is taken to have no answer: the
 * smallest answer cannot contain another. If it has one after all, what was concluded meanwhile is forgotten.
 */
export function createSolver(logic: Logic): Solver {
  const project = createProjector(logic);
  const answers = new Map<Formula, Outcome>();
  const open = new Map<Formula, { wasAssumed: boolean }>();
  /** The refutations that rest on a question that is still open, oldest first. */
  const provisional = new Set<Formula>();
  let assumptionsUsed = 0;

  function answer(formula: Formula): Outcome {
    return firstFound(JSON_TYPES, (type) => {
      try {
        const goal = project(formula, type);
        const outcome = goal === logic.never ? NONE : search(solver, goal, type);
        return outcome.status === "found" && sizeOf(outcome.value) > MAX_WITNESS_SIZE ? TOO_LARGE : outcome;
      } catch (error) {
        if (error instanceof Undecided) return unknown(error.message);
        throw error;
      }
    });
  }

  function forgetFrom(start: number): void {
    for (const formula of [...provisional].slice(start)) {
      provisional.delete(formula);
      answers.delete(formula);
    }
  }

  function solve(formula: Formula): Outcome {
    logic.budget.spend();
    const question = open.get(formula);
    if (question) question.wasAssumed = true;
    if (question || provisional.has(formula)) assumptionsUsed++;
    const known = question ? NONE : answers.get(formula);
    if (known) return known;

    const current = { wasAssumed: false };
    const [usedBefore, start] = [assumptionsUsed, provisional.size];
    let outcome: Outcome | undefined;
    open.set(formula, current);
    try {
      outcome = answer(formula);
      answers.set(formula, outcome);
      if (outcome.status === "none" && assumptionsUsed > usedBefore) provisional.add(formula);
      return outcome;
    } finally {
      open.delete(formula);
      if (current.wasAssumed && outcome?.status !== "none") forgetFrom(start);
      if (open.size === 0) provisional.clear();
    }
  }

  const solver = { logic, holds: createEvaluator(logic.budget), solve };
  return solver;
}
