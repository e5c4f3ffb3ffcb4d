import { canonical, type Json, typeOf } from "../json.ts";
import type { Formula, Logic } from "./formula.ts";

const REASON = "a number has more digits than a double holds";

/** Doubles on either side of every number that rounds to the value. */
function around(value: number): [below: number, above: number] {
  const gap = Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);
  return [Math.max(value - gap, -Number.MAX_VALUE), Math.min(value + gap, Number.MAX_VALUE)];
}

/**
 * The formula of an assertion whose `value` was rounded from its `literal`. It is exact away from that value, and
 * opaque close to it, so a change in the lost digits gives `unknown` and any larger one is still decided.
 */
export function inexactAssertion(logic: Logic, keyword: string, value: unknown, literal: string[]): Formula {
  if (keyword === "enum" || keyword === "const") {
    const members = (keyword === "enum" ? value : [value]) as Json[];
    return logic.or(members.map((member, index) => equality(logic, member, literal[index] as string)));
  }
  const doubt = logic.opaque(`${keyword} ${literal}`, REASON);
  if (keyword === "multipleOf") return logic.implies(logic.type("number"), doubt);
  const [below, above] = around(value as number);
  const [surely, perhaps] = /minimum/i.test(keyword)
    ? [logic.minimum(above, false), logic.minimum(below, false)]
    : [logic.maximum(below, false), logic.maximum(above, false)];
  return logic.and([perhaps, logic.or([surely, doubt])]);
}

function equality(logic: Logic, value: Json, literal: string): Formula {
  if (literal === canonical(value)) return logic.enum([value]);
  const [below, above] = Number.isFinite(value) ? around(value as number) : [];
  const near = below === undefined ? [] : [logic.minimum(below, false), logic.maximum(above as number, false)];
  return logic.and([logic.type(typeOf(value)), ...near, logic.opaque(`const ${literal}`, REASON)]);
}
