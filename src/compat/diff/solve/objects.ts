import { cached } from "../../../common/maps.ts";
import type { Json } from "../json.ts";
import type { Formula } from "../logic/formula.ts";
import {
  firstFound,
  found,
  type Literals,
  MAX_MEMBERS,
  NONE,
  ofKind,
  type Solution,
  type Solver,
  sizeRange,
  TOO_LARGE,
  within,
} from "./solution.ts";

/** The properties that the object has so far, each with what its value must satisfy. */
type Members = Map<string, Formula>;

/** What the literals say of each property. */
export function demandsIn({ logic, holds }: Solver, { yes, no }: Literals) {
  const rules = ofKind(yes, "every");
  const declarations = ofKind(yes, "declares");
  const isStruct = declarations.some((declaration) => declaration.isStruct);
  const writableAt = (key: string) =>
    isStruct ? logic.or(declarations.filter(({ keys }) => holds(keys, key)).map(({ value }) => value)) : logic.always;

  const named = new Map<string, Formula[]>();
  const demand = (name: string, value: Formula) => cached<string, Formula[]>(named, name, () => []).push(value);
  for (const { name, value } of ofKind(no, "property")) demand(name, logic.not(value));
  for (const { name } of ofKind(yes, "has")) demand(name, logic.always);
  const present = [...named.keys()];
  for (const { name, value } of ofKind(yes, "property")) demand(name, value);
  for (const { name } of ofKind(no, "has")) demand(name, logic.never);

  function demandOn(key: string): Formula {
    const writable = writableAt(key);
    if (writable === logic.never) return writable;
    const ruled = rules.filter(({ keys }) => holds(keys, key)).map(({ value }) => value);
    return logic.and([...(named.get(key) ?? []), ...ruled, writable]);
  }
  return { rules, declarations, isStruct, named, present, demandOn };
}

/** Finds an object with few properties that satisfies the literals. */
export function solveObject(solver: Solver, literals: Literals): Solution {
  const { logic, holds, solve } = solver;
  const { yes, no } = literals;
  const { min, max } = sizeRange(literals);
  const { rules, declarations, isStruct, named, present, demandOn } = demandsIn(solver, literals);
  // A rule that must not hold asks for a property that breaks it.
  const wanted = ofKind(no, "every").map(({ keys, value }) => ({ keys, value: logic.not(value) }));
  const borrowed = declarations.filter(({ value }) => value !== logic.always);

  /** Tries one new key of each sort that satisfies `keys`. Keys that fall under the same rules are interchangeable. */
  function withNewKey<Value>(keys: Formula, members: Members, attempt: (key: string) => Solution<Value>) {
    const writable = isStruct ? logic.or(declarations.map((declaration) => declaration.keys)) : logic.always;
    const taken = logic.enum([...named.keys(), ...members.keys()]);
    let untried = logic.and([logic.type("string"), keys, writable, logic.not(taken)]);
    function* newKeys(): Generator<Solution> {
      for (;;) {
        const readable = solve(logic.and([untried, logic.minSize("string", 1)]));
        const key = readable.status === "none" ? solve(untried) : readable;
        yield key;
        if (key.status !== "found") return;
        const sort = [...rules, ...wanted, ...(borrowed.length > 0 ? declarations : [])].map((rule) =>
          holds(rule.keys, key.value) ? rule.keys : logic.not(rule.keys),
        );
        untried = logic.and([untried, logic.not(logic.and(sort))]);
      }
    }
    return firstFound(newKeys(), (key) => (key.status === "found" ? attempt(key.value as string) : key));
  }

  function placeWanted(members: Members, index: number): Solution {
    const next = wanted[index];
    if (members.size > max) return NONE;
    if (!next) return complete(members);
    const attempt = (key: string): Solution => {
      const value = logic.and([members.get(key) ?? demandOn(key), next.value]);
      return solve(value).status === "none" ? NONE : placeWanted(new Map(members).set(key, value), index + 1);
    };
    const known = [...new Set([...members.keys(), ...named.keys()])].filter((key) => holds(next.keys, key));
    const ways = [() => firstFound(known, attempt), () => withNewKey(next.keys, members, attempt)];
    return firstFound(ways, (way) => way());
  }

  /** Adds properties until there are enough. They do not affect each other, so any that can be had will do. */
  function complete(start: Members): Solution {
    const members = new Map(start);
    const usable = (key: string) => (solve(demandOn(key)).status === "none" ? NONE : found(key));
    // Asking the solver for a key costs time for each that is taken, so a numbered one is tried first.
    const fresh = (): Solution<string> => {
      logic.budget.spend(rules.length + 1);
      const numbered = `key${members.size}`;
      const fits = !members.has(numbered) && solve(demandOn(numbered)).status === "found";
      if (!fits) return withNewKey(logic.always, members, usable);
      return min > MAX_MEMBERS ? TOO_LARGE : found(numbered);
    };
    const optional = [...named.keys()];
    while (members.size < min) {
      const spare = optional.shift();
      if (spare !== undefined && members.has(spare)) continue;
      const key = spare === undefined ? fresh() : usable(spare);
      if (key.status === "found") members.set(key.value, demandOn(key.value));
      else if (spare === undefined) return key;
    }
    const entries: [string, Json][] = [];
    for (const [key, formula] of members) {
      const solution = within(key, solve(formula));
      if (solution.status !== "found") return solution;
      entries.push([key, solution.value]);
    }
    return found(Object.fromEntries(entries));
  }

  if (min > max || present.length > max) return NONE;
  const members: Members = new Map();
  for (const key of present) {
    members.set(key, demandOn(key));
    if (solve(members.get(key) as Formula).status === "none") return NONE;
  }
  // Required properties come first, in the schema's order.
  const ordered = [...ofKind(yes, "has").map(({ name }) => name), ...present];
  return placeWanted(new Map(ordered.map((key) => [key, members.get(key) as Formula])), 0);
}
