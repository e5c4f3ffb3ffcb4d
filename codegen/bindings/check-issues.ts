import type { Limits } from "../model/model.ts";
import type { Check } from "../views/precise-view.ts";

/** An issue's code and message, for a validator whose errors carry them from the schema. */
export type IssueNote = [code: string, message: string];

export const NOTATION: IssueNote = ["integer-notation", "must be written without a fraction or an exponent"];
export const OVERFLOW: IssueNote = ["non-finite", "is too large for a double"];

export function outOfRange({ max_integer_field: max }: Limits): IssueNote {
  return ["limit", `must be between -${max} and ${max}`];
}

export function notLess({ code, left, right }: Extract<Check, { rule: "less-than" }>): IssueNote {
  return [code, `"${left}" must be less than "${right}"`];
}
