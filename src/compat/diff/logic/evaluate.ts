import { cached } from "../../../common/maps.ts";
import { codePointLength } from "../../../record/text-length.ts";
import { type Budget, Undecided } from "../budget.ts";
import { canonical, type Json, membersOf, typeOf } from "../json.ts";
import { isMultiple } from "./decimal.ts";
import type { Formula } from "./formula.ts";
import { matches } from "./patterns.ts";

/** About as many steps as fit in the time that a runaway pattern is given. */
const STEPS_PER_TIMEOUT = 10_000_000;

/** Tells whether a value satisfies a formula. Throws `Undecided` if that depends on an opaque part. */
export type Holds = (formula: Formula, value: Json) => boolean;

export function createEvaluator(budget: Budget): Holds {
  // Candidates share their members, and definitions their uses: each pair is looked at once.
  const known = new Map<Formula, Map<Json, boolean>>();

  const holds: Holds = (formula, value) => {
    budget.spend();
    if ("on" in formula && formula.on !== typeOf(value)) return true;
    const items = value as Json[];
    const object = value as Record<string, Json>;
    switch (formula.kind) {
      case "and":
        return formula.parts.every((part) => holds(part, value));
      case "not":
        return !holds(formula.of, value);
      case "lazy":
        return remembered(formula, value, () => holds(formula.expand(), value));
      case "atMostOne":
        return formula.parts.filter((part) => holds(part, value)).length <= 1;
      case "opaque":
        throw new Undecided(formula.reason);
      case "type":
        return typeOf(value) === formula.type;
      case "enum":
        return formula.values.has(canonical(value));
      case "minimum":
        return formula.exclusive ? (value as number) > formula.limit : (value as number) >= formula.limit;
      case "multipleOf":
        return isMultiple(value as number, formula.divisor);
      case "pattern":
        return remembered(formula, value, () => test(formula.pattern, value as string));
      case "minSize":
        return (typeof value === "string" ? codePointLength(value) : membersOf(value).length) >= formula.size;
      case "item":
        return formula.index >= items.length || holds(formula.value, items[formula.index] as Json);
      case "count":
        return items.slice(formula.from).filter((item) => holds(formula.value, item)).length >= formula.atLeast;
      case "unique":
        return new Set(items.map(canonical)).size === items.length;
      case "has":
        return Object.hasOwn(object, formula.name);
      case "property":
        return !Object.hasOwn(object, formula.name) || holds(formula.value, object[formula.name] as Json);
      case "every":
        return Object.entries(object).every(([key, item]) => !holds(formula.keys, key) || holds(formula.value, item));
      case "declares":
      case "declarations":
      case "choice":
        return true;
    }
  };

  function test(pattern: string, text: string): boolean {
    try {
      return matches(pattern, text);
    } catch (error) {
      budget.spend(STEPS_PER_TIMEOUT);
      throw error;
    }
  }

  function remembered(formula: Formula, value: Json, evaluate: () => boolean): boolean {
    return cached(
      cached(known, formula, () => new Map<Json, boolean>()),
      value,
      evaluate,
    );
  }

  return holds;
}
