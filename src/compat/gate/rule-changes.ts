import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject } from "../../record/json-object.ts";
import { quote } from "../../record/printable.ts";
import { type Documents, isRulesFile, resolveReference, schemaOfRules } from "./documents.ts";
import { findingName, type GateFinding } from "./finding.ts";
import { valueAt } from "./json.ts";
import { type Description, hasField, sharedPositions } from "./positions.ts";

/** One rule at one of the places in its `at`. */
interface PlacedRule {
  /** The rules file. */
  file: string;
  /** The name of the subschema that it applies to. */
  target: string;
  /** The keys that decide what it refuses and how. */
  effect: JsonObject;
}

/** Keys that place, explain or illustrate a rule. */
const INERT = new Set(["at", "description", "$comment", "accepts", "refuses"]);

/** Reads all rules files. A rule that cannot be placed would silently stop applying, so it is a fault. */
export function readRules(documents: Documents): { rules: PlacedRule[]; faults: GateFinding[] } {
  const rules: PlacedRule[] = [];
  const faults: GateFinding[] = [];
  for (const [file, json] of [...documents].filter(([path]) => isRulesFile(path))) {
    const fault = (pointer: string, message: string): void => {
      faults.push({ code: "invalid-file", file, pointer, message, fix: "Correct the file." });
    };
    const list = valueAt(json, "rules");
    if (!Array.isArray(list)) fault("/rules", "must be a list of rules");
    for (const [index, rule] of (Array.isArray(list) ? list : []).entries()) {
      if (!isObject(rule) || typeof rule.rule !== "string" || !Array.isArray(rule.at)) {
        fault(`/rules/${index}`, 'must have a name under "rule" and a list of places under "at"');
        continue;
      }
      const effect = Object.fromEntries(Object.entries(rule).filter(([key]) => !INERT.has(key)));
      for (const reference of rule.at.map(String)) {
        const place = resolveReference(reference, { file: schemaOfRules(file), pointer: "" }, documents);
        if (place) rules.push({ file, target: findingName(place), effect });
        else fault(`/rules/${index}/at`, `names ${quote(reference, 100)}, which the schema lacks`);
      }
    }
  }
  return { rules, faults };
}

type AppliedRule = PlacedRule & { on: Description };

/**
 * Compares the rules in force at each position that a record has under both versions of a schema. So a rule on a
 * new field is no change, and neither is one that moves with its definition; but pointing an old field at a
 * definition that has a rule is one, though the rules file is untouched.
 */
export function ruleChanges(file: string, before: Documents, after: Documents): GateFinding[] {
  const [oldRules, newRules] = [readRules(before).rules, readRules(after).rules];
  const findings: GateFinding[] = [];
  for (const position of sharedPositions(file, before, after)) {
    const [old, next] = [applied(oldRules, position.before), applied(newRules, position.after)];
    const report = (code: "break" | "unknown", rule: AppliedRule, change: string): void => {
      const message = `the rule ${quote(String(rule.effect.rule))} in ${rule.file} ${change}`;
      findings.push({ code, file: rule.on.file, pointer: rule.on.pointer, message });
    };
    const added = next.filter((rule) => !old.some((other) => hasSameEffect(rule, other)));
    const removed = old.filter((rule) => !next.some((other) => hasSameEffect(rule, other)));
    const breaking = added.filter((rule) => !needsNewField(rule, position.before));
    for (const rule of breaking) {
      const isEdit = removed.some((other) => other.effect.rule === rule.effect.rule);
      report("break", rule, isEdit ? "has changed for an existing field" : "now applies to an existing field");
    }
    for (const rule of removed.filter((rule) => !breaking.some((other) => other.effect.rule === rule.effect.rule))) {
      report("break", rule, "no longer applies, so a writer may emit what old readers refuse");
    }
    const hasMoved = (rule: AppliedRule, others: AppliedRule[]): boolean =>
      others.some((other) => hasSameEffect(rule, other)) &&
      !others.some((other) => hasSameEffect(rule, other) && coversSameValues(rule.on, other.on));
    const moved = next.find((rule) => hasMoved(rule, old)) ?? old.find((rule) => hasMoved(rule, next));
    if (moved) report("unknown", moved, "has moved to or from another branch, which may cover other values");
  }
  return findings;
}

function applied(rules: PlacedRule[], descriptions: Description[]): AppliedRule[] {
  return descriptions.flatMap((on) =>
    rules.filter(({ target }) => target === findingName(on)).map((rule) => ({ ...rule, on })),
  );
}

function hasSameEffect(a: PlacedRule, b: PlacedRule): boolean {
  return isDeepStrictEqual(a.effect, b.effect);
}

function coversSameValues(a: Description, b: Description): boolean {
  const isSameDefinition = a.pointer === b.pointer || isDeepStrictEqual(a.value, b.value);
  return isSameDefinition || !(a.conditional || b.conditional);
}

/** A comparison holds when either side is absent, so one that names a new field refuses no old record. */
function needsNewField({ effect }: PlacedRule, before: Description[]): boolean {
  const operands = effect.rule === "less-than" ? [effect.left, effect.right] : [];
  return operands.some((name) => typeof name === "string" && !hasField(before, name));
}
