import { cached } from "../../../common/maps.ts";
import { JSON_TYPES, type Json, type JsonType, membersOf, typeOf } from "../json.ts";
import type { Formula, FormulaOf, Logic } from "./formula.ts";
import { areDisjoint, tagsOf } from "./tags.ts";

/** Gives what a formula says about the values of one type, as `and` and `not` over that type's atoms. */
export type Project = (formula: Formula, type: JsonType) => Formula;

export function createProjector(logic: Logic): Project {
  const known = new Map(JSON_TYPES.map((type) => [type, new Map<Formula, Formula>()]));
  const project: Project = (formula, type) => {
    if ("on" in formula) return formula.on === type ? formula : logic.always;
    return cached(known.get(type) as Map<Formula, Formula>, formula, () => simplify(formula, type));
  };

  function simplify(formula: Formula, type: JsonType): Formula {
    logic.budget.spend();
    switch (formula.kind) {
      case "and":
        return conjunction(formula.parts, type);
      case "not":
        return logic.not(project(formula.of, type));
      case "lazy":
        return project(formula.expand(), type);
      case "type":
        return formula.type === type ? logic.always : logic.never;
      case "enum": {
        const values = [...formula.values.values()].filter((value) => typeOf(value) === type);
        return isContainer(type) ? logic.or(values.map((value) => spelledOut(value, type))) : logic.enum(values);
      }
      case "atMostOne":
        return noTwo(formula.parts.map((part) => project(part, type)).filter((part) => part !== logic.never));
      case "declarations":
        return isContainer(type) ? project(formula.body, type) : logic.always;
      case "choice":
        return choice(formula, type);
      default:
        return formula;
    }
  }

  function conjunction(parts: Formula[], type: JsonType): Formula {
    const others: Formula[] = [];
    const excluded: Json[][] = [];
    for (const part of parts) {
      const projected = project(part, type);
      if (projected === logic.never) return projected;
      // A union of constants becomes one enum, which needs no branching.
      if (projected.kind === "not" && projected.of.kind === "enum") excluded.push([...projected.of.values.values()]);
      else others.push(projected);
    }
    return logic.and([...others, logic.not(logic.enum(excluded.flat()))]);
  }

  function spelledOut(value: Json, type: "array" | "object"): Formula {
    const members = membersOf(value);
    const equalities = members.flatMap(([key, member]) =>
      typeof key === "number"
        ? logic.item(key, logic.enum([member]))
        : [logic.has(key), logic.property(key, logic.enum([member]))],
    );
    const size = [logic.minSize(type, members.length), logic.not(logic.minSize(type, members.length + 1))];
    return logic.and([...equalities, ...size]);
  }

  function noTwo(parts: Formula[]): Formula {
    const tags = parts.map(tagsOf);
    const listed = tags.flatMap(({ values }) => [...(values?.keys() ?? [])]);
    if (tags.every(({ values }) => values) && new Set(listed).size === listed.length) return logic.always;
    const overlaps = parts.map((part, index) => {
      logic.budget.spend(index);
      const rivals = parts.slice(0, index).filter((other) => !areDisjoint(tagsOf(part), tagsOf(other)));
      return rivals.length === 0 ? logic.never : logic.and([part, logic.or(rivals)]);
    });
    return logic.not(logic.or(overlaps));
  }

  function choice({ options, undecided }: FormulaOf<"choice">, type: JsonType): Formula {
    const possible = options
      .filter(({ when }) => project(when, type) !== logic.never)
      .map(({ when, declared }) => ({ when: project(when, type), declared: project(declared, type) }));
    const [first] = possible;
    if (possible.every(({ declared }) => declared === first?.declared)) return first?.declared ?? logic.always;
    return logic.choice(possible, project(undecided, type));
  }

  return project;
}

function isContainer(type: JsonType): type is "array" | "object" {
  return type === "array" || type === "object";
}
