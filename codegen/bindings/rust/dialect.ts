import type { Limits } from "../../model/model.ts";
import type { Check, ValidatorDialect } from "../../views/precise-view.ts";
import type { View } from "../../views/shape-view.ts";
import { type IssueNote, NOTATION, notLess, OVERFLOW, outOfRange } from "../check-issues.ts";

/**
 * Each check is a `not` around what matches the defect, and the error of a `not` carries its code, its message and the
 * keys of a rule across fields. The crate validates parts too, so it moves the root among the definitions.
 */
export function rustDialect(limits: Limits): ValidatorDialect {
  const refuse = (defect: View, [code, message]: IssueNote): View => ({ not: { ...defect, code, message } });
  function check(one: Check): View {
    switch (one.rule) {
      case "integer":
        return {
          allOf: [refuse({ defect: "Notation" }, NOTATION), refuse({ defect: "UnsafeInteger" }, outOfRange(limits))],
        };
      case "number":
        return refuse({ defect: "Overflow" }, OVERFLOW);
      case "pattern":
        return refuse({ not: { pattern: one.pattern } }, [one.code, one.message]);
      case "less-than":
        return refuse({ defect: { NotLess: [one.left, one.right] }, keys: [one.left, one.right] }, notLess(one));
      case "unmet":
        return refuse({ keys: one.keys }, ["schema", one.message]);
    }
  }
  return { check, reference: (name) => `#/$defs/${name}` };
}
