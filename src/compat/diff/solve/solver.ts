import { Undecided } from "../budget.ts";
import { JSON_TYPES } from "../json.ts";
import { createEvaluator } from "../logic/evaluate.ts";
import type { Formula, Logic } from "../logic/formula.ts";
import { createProjector } from "../logic/project.ts";
import { search } from "./search.ts";
import {
  firstFound,
  MAX_WITNESS_SIZE,
  NONE,
  type Solution,
  type Solver,
  sizeOf,
  TOO_LARGE,
  unknown,
} from "./solution.ts";

/** Questions nest as deep as definitions refer to each other. Past this, the call stack is unwound and begun anew. */
const MAX_NESTED_CALLS = 40;
const SUSPENDED = Symbol("suspended");

/** A formula that is being solved. */
interface Question {
  formula: Formula;
  wasAssumed: boolean;
  assumptionsBefore: number;
  /** How many refutations were provisional when it came up. */
  start: number;
}

/**
 * Finds a value that satisfies a formula, or proves that there is none, one JSON type at a time.
 *
 * Documents are finite, so a question that comes up again while it is being answered is taken to have no answer: the
 * smallest answer cannot contain another. If it has one after all, what was concluded meanwhile is forgotten.
 */
export function createSolver(logic: Logic): Solver {
  const project = createProjector(logic);
  const answers = new Map<Formula, Solution>();
  const open = new Map<Formula, Question>();
  const stack: Question[] = [];
  let resumedAt = 0;
  /** The refutations that rest on a question that is still open, oldest first. */
  const provisional = new Set<Formula>();
  let assumptionsUsed = 0;

  function answer(formula: Formula): Solution {
    return firstFound(JSON_TYPES, (type) => {
      try {
        const goal = project(formula, type);
        const solution = goal === logic.never ? NONE : search(solver, goal, type);
        return solution.status === "found" && sizeOf(solution.value) > MAX_WITNESS_SIZE ? TOO_LARGE : solution;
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

  function solve(formula: Formula): Solution {
    logic.budget.spend();
    const question = open.get(formula);
    if (question) question.wasAssumed = true;
    if (question || provisional.has(formula)) assumptionsUsed++;
    const known = question ? NONE : answers.get(formula);
    if (known) return known;

    const current = { formula, wasAssumed: false, assumptionsBefore: assumptionsUsed, start: provisional.size };
    open.set(formula, current);
    stack.push(current);
    if (stack.length === 1) return drain();
    if (stack.length - resumedAt > MAX_NESTED_CALLS) throw SUSPENDED;
    return finish(current);
  }

  function finish({ formula, assumptionsBefore }: Question): Solution {
    const solution = answer(formula);
    const { wasAssumed, start } = stack.pop() as Question;
    open.delete(formula);
    if (solution.status !== "none" && wasAssumed) forgetFrom(start);
    if (solution.status === "none" && assumptionsUsed > assumptionsBefore) provisional.add(formula);
    answers.set(formula, solution);
    return solution;
  }

  /** Answers the open questions, innermost first. One that was suspended starts again, and finds its parts answered. */
  function drain(): Solution {
    try {
      for (;;) {
        resumedAt = stack.length;
        try {
          const solution = finish(stack.at(-1) as Question);
          if (stack.length === 0) return solution;
        } catch (error) {
          if (error !== SUSPENDED) throw error;
        }
      }
    } finally {
      if (stack.splice(0).length > 0) forgetFrom(0);
      open.clear();
      provisional.clear();
    }
  }

  const solver = { logic, holds: createEvaluator(logic.budget), project, solve };
  return solver;
}
