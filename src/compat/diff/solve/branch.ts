import type { Formula, FormulaOf, Logic } from "../logic/formula.ts";

/** What is assumed at one point of the search, taken apart. */
export interface Branch {
  /** Atoms and negated atoms. */
  atoms: Formula[];
  /** Disjunctions that are not yet satisfied, each with the options that are not yet ruled out. */
  disjunctions: { formula: Formula; options: Formula[] }[];
  choices: FormulaOf<"choice">[];
}

export const START: Branch = { atoms: [], disjunctions: [], choices: [] };

/**
 * Assumes one more formula, and every option that is then the last of its disjunction. Gives nothing on a
 * contradiction. What it adds to `facts` is listed in `added`, for the caller to take back.
 */
export function extend(
  logic: Logic,
  from: Branch,
  assumption: Formula,
  facts: Set<Formula>,
  added: Formula[],
): Branch | undefined {
  const branch = { atoms: [...from.atoms], disjunctions: [...from.disjunctions], choices: [...from.choices] };

  /** Whether the facts make a formula true or false by their form alone. */
  function status(formula: Formula): boolean | undefined {
    logic.budget.spend();
    if (facts.has(formula)) return true;
    if (formula.negation && facts.has(formula.negation)) return false;
    if (formula.kind === "not") {
      const inner = formula.of.kind === "and" ? status(formula.of) : undefined;
      return inner === undefined ? inner : !inner;
    }
    if (formula.kind !== "and") return undefined;
    let all: boolean | undefined = true;
    for (const part of formula.parts) {
      const one = status(part);
      if (one === false) return one;
      all &&= one;
    }
    return all;
  }

  function assume(formula: Formula): boolean {
    if (facts.has(formula)) return true;
    if (formula.negation && facts.has(formula.negation)) return false;
    facts.add(formula);
    added.push(formula);
    if (formula.kind === "and") return formula.parts.every(assume);
    if (formula.kind === "choice") branch.choices.push(formula);
    else if (formula.kind === "not" && formula.of.kind === "and") {
      branch.disjunctions.push({ formula, options: formula.of.parts.map((part) => logic.not(part)) });
    } else branch.atoms.push(formula);
    return true;
  }

  if (!assume(assumption)) return undefined;
  for (let settled = 0; settled !== added.length; ) {
    settled = added.length;
    for (const { formula, options } of branch.disjunctions.splice(0)) {
      const statuses = options.map(status);
      if (statuses.includes(true)) continue;
      const open = options.filter((_, index) => statuses[index] === undefined);
      if (open.length > 1) branch.disjunctions.push({ formula, options: open });
      else if (!open[0] || !assume(open[0])) return undefined;
    }
  }
  return branch;
}
