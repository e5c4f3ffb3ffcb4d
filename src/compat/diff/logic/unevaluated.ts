import { cached } from "../../../common/maps.ts";
import { appliesInPlace } from "../schema/keywords.ts";
import { childOf, type Edge, type Place } from "../schema/places.ts";
import { type Clause, conditionOf, type Lower, type Lowering } from "./clause.ts";
import type { Formula } from "./formula.ts";
import { matches } from "./patterns.ts";

/** Each pattern that applies only in some branches doubles the cases. */
const MAX_CONDITIONAL_PATTERNS = 6;

/** An edge that evaluates members of the value, and when it does. */
type Evaluator = Edge & { when: Formula };

function evaluatorsOf(lowering: Lowering, root: Place): Evaluator[] {
  const { logic, exact } = lowering;
  const evaluators: Evaluator[] = [];
  const visit = (place: Place, when: Formula) => {
    logic.budget.spend(place.edges.length);
    for (const edge of place.edges) {
      const { keyword, to } = edge;
      if (keyword === "anyOf" || keyword === "oneOf" || keyword === "if") visit(to, logic.and([when, exact(to)]));
      else if (!appliesInPlace(keyword)) {
        if (place !== root || !keyword.startsWith("unevaluated")) evaluators.push({ ...edge, when });
      } else if (keyword !== "not") visit(to, logic.and([when, conditionOf(lowering, place, edge)]));
    }
  };
  visit(root, logic.always);
  return evaluators;
}

/** For each name that the keywords have, when one of them evaluates it. */
function conditions({ logic }: Lowering, evaluators: Evaluator[], ...keywords: string[]): Map<string, Formula> {
  const byName = new Map<string, Formula[]>();
  for (const { keyword, name, when } of evaluators) {
    if (keywords.includes(keyword)) cached<string, Formula[]>(byName, name, () => []).push(when);
  }
  return new Map([...byName].map(([name, whens]) => [name, logic.or(whens)]));
}

/** States `unevaluatedProperties` through the conditions under which each name and pattern is evaluated. */
export function unevaluatedProperties(lowering: Lowering, place: Place, sub: Lower): Clause[] {
  const { logic } = lowering;
  const keyword = "unevaluatedProperties";
  const to = childOf(place, keyword);
  if (!to) return [];
  const evaluators = evaluatorsOf(lowering, place);
  const all = conditions(lowering, evaluators, "additionalProperties", keyword).get("") ?? logic.never;
  const names = conditions(lowering, evaluators, "properties");
  const patterns = [...conditions(lowering, evaluators, "patternProperties")];

  if (patterns.filter(([, when]) => when !== logic.always).length > MAX_CONDITIONAL_PATTERNS) {
    const reason = `${keyword} depends on too many conditional patterns`;
    return [{ keyword, name: "", formula: logic.opaque(`${keyword} ${place.content}`, reason) }];
  }
  let cases = [{ when: logic.always, patterns: [] as string[] }];
  for (const [pattern, when] of patterns) {
    const taken = cases.map((one) => ({ when: logic.and([one.when, when]), patterns: [...one.patterns, pattern] }));
    cases = when === logic.always ? taken : [...cases, ...taken];
  }
  const rest = cases.map(({ when, patterns }) =>
    logic.and([when, logic.every(logic.not(logic.keyAmong(names.keys(), patterns)), sub(to))]),
  );
  const named = [...names].map(([name, when]) => {
    const byPattern = patterns.filter(([pattern]) => matches(pattern, name)).map(([, when]) => when);
    const formula = logic.or([all, when, ...byPattern, logic.property(name, sub(to))]);
    return { keyword, name: `/${name}`, to, formula };
  });
  return [...named, { keyword, name: "", to, formula: logic.or([all, ...rest]) }];
}

/** States `unevaluatedItems` through the conditions under which each prefix is evaluated. */
export function unevaluatedItems(lowering: Lowering, place: Place, sub: Lower): Clause[] {
  const { logic } = lowering;
  const keyword = "unevaluatedItems";
  const to = childOf(place, keyword);
  if (!to) return [];
  const evaluators = evaluatorsOf(lowering, place);
  if (evaluators.some((evaluator) => evaluator.keyword === "contains")) {
    const reason = `validators disagree on ${keyword} beside contains`;
    return [{ keyword, name: "", formula: logic.opaque(`${keyword} ${place.content}`, reason) }];
  }
  const all = conditions(lowering, evaluators, "items", keyword).get("") ?? logic.never;
  const prefixes = [...conditions(lowering, evaluators, "prefixItems")].map(([index, when]) =>
    logic.and([when, logic.items(Number(index) + 1, sub(to))]),
  );
  return [{ keyword, name: "", to, formula: logic.or([all, logic.items(0, sub(to)), ...prefixes]) }];
}
