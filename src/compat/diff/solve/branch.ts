import type { Formula, FormulaOf, Logic } from "../logic/formula.ts";
import { settledBy, type Tags, tagsAmong } from "../logic/tags.ts";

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
 * Assumes one more formula, and every option that is then the last of its disjunction or choice. Gives nothing on a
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

  let tags: Tags | undefined;

  /** Whether the facts make a formula true or false, by their form or by a tag. */
  function status(formula: Formula): boolean | undefined {
    logic.budget.spend();
    if (facts.has(formula)) return true;
    if (formula.negation && facts.has(formula.negation)) return false;
    if (formula.kind === "not") {
      const inner = status(formula.of);
      return inner === undefined ? inner : !inner;
    }
    if (formula.kind !== "and") {
      tags ??= tagsAmong(branch.atoms);
      return settledBy(tags, formula);
    }
    const open = openAmong(formula.parts, false);
    return open && (open.length === 0 || undefined);
  }

  /** The formulas whose status is open, or `false` as soon as one has the decisive status. */
  function openAmong(formulas: Formula[], decisive: boolean): Formula[] | false {
    const open: Formula[] = [];
    for (const formula of formulas) {
      const one = status(formula);
      if (one === decisive) return false;
      if (one === undefined) open.push(formula);
    }
    return open;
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
    tags = undefined;
    for (const { formula, options } of branch.disjunctions.splice(0)) {
      const open = openAmong(options, true);
      if (!open) continue;
      if (open.length > 1) branch.disjunctions.push({ formula, options: open });
      else if (!open[0] || !assume(open[0])) return undefined;
    }
    for (const choice of branch.choices.splice(0)) {
      const options = choice.options.filter(({ when }) => status(when) !== false);
      if (options.length > 1) branch.choices.push({ ...choice, options });
      else if (!options[0] || !assume(options[0].when) || !assume(options[0].declared)) return undefined;
    }
  }
  return branch;
}
