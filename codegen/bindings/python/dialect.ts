import type { Limits } from "../../model/model.ts";
import type { Check, ValidatorDialect } from "../../views/precise-view.ts";
import type { View } from "../../views/shape-view.ts";
import { NOTATION, notLess, OVERFLOW, outOfRange } from "../check-issues.ts";

/**
 * A keyword of ours is a call into Python, so standard ones do what they can. `issue` has the code and message of a
 * failure, and then the fields that a rule across fields looks at.
 */
export function pythonDialect(limits: Limits): ValidatorDialect {
  const range = { minimum: -limits.max_integer_field, maximum: limits.max_integer_field };
  function check(one: Check): View {
    switch (one.rule) {
      case "integer":
        return {
          allOf: [
            { ...range, issue: outOfRange(limits) },
            { if: { $ref: "urn:plain-integer" }, else: { not: { type: "integer" }, issue: NOTATION } },
          ],
        };
      case "number":
        return { if: range, else: { finite: true, issue: OVERFLOW } };
      case "pattern":
        return { pattern: one.pattern, issue: [one.code, one.message] };
      case "less-than":
        return { lessThan: [one.left, one.right], issue: [...notLess(one), one.left, one.right] };
      case "unmet":
        return { not: {}, issue: ["schema", one.message, ...one.keys] };
    }
  }
  return { check };
}
