import { Undecided } from "../budget.ts";
import type { Json, JsonType } from "../json.ts";
import type { Formula, FormulaOf } from "../logic/formula.ts";
import { solveArray } from "./arrays.ts";
import { type Branch, extend, START } from "./branch.ts";
import { solveNumber } from "./numbers.ts";
import { demandsIn, solveObject } from "./objects.ts";
import { firstFound, found, type Literals, NONE, ofKind, type Solution, type Solver, unknown } from "./solution.ts";
import { solveString } from "./strings.ts";

const SOLVERS = { number: solveNumber, string: solveString, array: solveArray, object: solveObject };
const MANY_OPTIONS = 16;

/**
 * Solves a formula that is projected onto one type. It solves the atoms that are certain, and branches only on a
 * disjunction that their solution violates, so the many branches of a union that a tag rules out are never entered.
 */
export function search(solver: Solver, goal: Formula, type: JsonType): Solution {
  const { logic, holds } = solver;
  const facts = new Set<Formula>();
  const failures = new Map<Formula, number>();

  const pick = (values: Iterable<Json>) => firstFound(values, (value) => (holds(goal, value) ? found(value) : NONE));
  if (type === "null" || type === "boolean") return pick(type === "null" ? [null] : [false, true]);

  /** Runs a job with one more formula assumed, unless that contradicts what is assumed already. */
  function assuming(from: Branch, formula: Formula, job: (branch: Branch) => Solution): Solution {
    const added: Formula[] = [];
    try {
      const branch = extend(logic, from, formula, facts, added);
      return branch ? job(branch) : NONE;
    } finally {
      for (const fact of added) facts.delete(fact);
    }
  }

  /** A test that rules out an option by the one property that it concerns, without a search of the whole object. */
  function ruledOutIn(branch: Branch): (option: Formula) => boolean {
    const { demandOn } = demandsIn(solver, literalsOf(branch));
    return (option) => {
      if (option.kind !== "not" || option.of.kind !== "property") return false;
      return solver.solve(logic.and([demandOn(option.of.name), logic.not(option.of.value)])).status === "none";
    };
  }

  const solveAtoms = (branch: Branch): Solution => {
    const literals = literalsOf(branch);
    logic.budget.spend(branch.atoms.length + 10);
    const solution = SOLVERS[type](solver, literals);
    const [opaque] = ofKind([...literals.yes, ...literals.no], "opaque");
    return opaque && solution.status !== "none" ? unknown(opaque.reason) : solution;
  };

  function choose(branch: Branch, choice: FormulaOf<"choice">): Solution {
    const rest = { ...branch, choices: branch.choices.filter((other) => other !== choice) };
    return firstFound(choice.options, ({ when, declared }) => assuming(rest, logic.and([when, declared]), explore));
  }

  function violates(value: Json, options: Formula[]): boolean {
    try {
      return !options.some((option) => holds(option, value));
    } catch (error) {
      if (error instanceof Undecided) return true;
      throw error;
    }
  }

  function explore(branch: Branch): Solution {
    const [listed] = ofKind(branch.atoms, "enum");
    if (listed) return pick(listed.values.values());
    // A lone union is cheapest to take first. Several would multiply, so they wait until all else is satisfied.
    const [choice, ...otherChoices] = branch.choices;
    if (choice && otherChoices.length === 0) return choose(branch, choice);

    const solution = choice ? leavingOpen(branch) : solveAtoms(branch);
    if (solution.status === "none") return solution;
    const unmet = branch.disjunctions.filter(
      ({ options }) => solution.status === "unknown" || violates(solution.value, options),
    );
    if (unmet.length === 0) return choice ? choose(branch, choice) : solution;

    // The one that failed most often is the likeliest to end this branch too.
    const failed = ({ formula }: (typeof unmet)[number]) => failures.get(formula) ?? 0;
    const next = unmet.reduce((a, b) => ((failed(b) - failed(a) || a.options.length - b.options.length) > 0 ? b : a));
    const isRuledOut =
      type === "object" && !choice && next.options.length >= MANY_OPTIONS ? ruledOutIn(branch) : undefined;
    const result = firstFound(next.options, (option) =>
      isRuledOut?.(option) ? NONE : assuming(branch, option, explore),
    );
    if (result.status !== "found") failures.set(next.formula, failed(next) + 1);
    return result;
  }

  /** Solves the atoms while allowing the keys of every option that may still be chosen. */
  function leavingOpen(branch: Branch): Solution {
    return assuming(branch, logic.and(branch.choices.map(({ undecided }) => undecided)), solveAtoms);
  }

  return assuming(START, goal, explore);
}

function literalsOf({ atoms }: Branch): Literals {
  return { yes: atoms.filter(({ kind }) => kind !== "not"), no: ofKind(atoms, "not").map(({ of }) => of) };
}
