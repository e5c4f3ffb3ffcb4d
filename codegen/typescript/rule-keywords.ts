import { _, type Code, type CodeKeywordDefinition, type KeywordCxt } from "ajv";
import { MAX_ISSUES } from "../../src/record/issue.ts";
import type { Limits } from "../model/model.ts";
import type { LessThan } from "../model/shape.ts";
import type { Check, ValidatorDialect } from "../views/precise-view.ts";
import type { View } from "../views/shape-view.ts";

const KEYWORD_OF = { pattern: "matches", "less-than": "lessThan", unmet: "unmet" };

/** A collection may be huge, so validation gives up inside it once it has enough errors to show. */
const member = (view: View | boolean): View => ({ allOf: [view, { stopWhenEnough: true }] });

export const AJV_DIALECT: ValidatorDialect = {
  check: (one) => ("message" in one || "code" in one ? { [KEYWORD_OF[one.rule]]: one } : { numeric: one.rule }),
  reference: (name) => name,
  unlessNull: (view) => ({ type: ["object", "null"], if: { not: { type: "object" } }, else: view }),
  items: (view) => ({ items: view === true || member(view) }),
  values: member,
};

/** Records an error, with the params of a `RuleError`, unless `holds`. */
function check(cxt: KeywordCxt, holds: Code, code: string, message: string | Code, keys: string[] = []): void {
  const rule = _`{code: ${code}, message: ${message}, keys: [${keys.reduce((list, key) => _`${list}${key},`, _``)}]}`;
  cxt.gen.if(_`!(${holds})`, () => cxt.error(false, { rule }));
}

function keyword(name: string, code: (cxt: KeywordCxt) => void, type?: "string" | "object"): CodeKeywordDefinition {
  return {
    keyword: name,
    ...(type && { type }),
    code,
    error: { message: "", params: ({ params }) => params.rule as Code },
  };
}

/** The keywords of the precise view that JSON Schema lacks. They emit code, so the validators stand alone. */
export function ruleKeywords(limits: Limits): CodeKeywordDefinition[] {
  return [
    keyword("numeric", (cxt) => numeric(cxt, limits)),
    keyword("matches", matches, "string"),
    keyword("lessThan", lessThan, "object"),
    keyword("unmet", (cxt) => check(cxt, _`false`, "schema", cxt.schema.message, cxt.schema.keys)),
    keyword("stopWhenEnough", ({ gen, it }) => {
      gen.if(_`errors >= ${MAX_ISSUES}`, () => gen.assign(_`${it.validateName}.errors`, _`vErrors`).return(false));
    }),
  ];
}

/** `this` is a `ValidationContext`. In parsed text, a big integer in a numeric field is narrowed to a number. */
function numeric(cxt: KeywordCxt, { max_integer_field: max }: Limits): void {
  const { gen, data, it } = cxt;
  gen.if(_`typeof ${data} == "bigint" && this.floats`, () => {
    gen.assign(data, _`Number(${data})`).assign(_`${it.parentData}[${it.parentDataProperty}]`, data);
  });
  gen.if(_`typeof ${data} == "number"`, () => {
    if (cxt.schema === "number")
      return check(cxt, _`Number.isFinite(${data})`, "non-finite", "is too large for a double");
    const isFloat = _`this.floats?.has(${it.parentData}, ${it.parentDataProperty})`;
    check(cxt, _`!${isFloat}`, "integer-notation", "must be written without a fraction or an exponent");
    check(cxt, _`Math.abs(${data}) <= ${max}`, "limit", `must be between -${max} and ${max}`);
  });
}

function matches(cxt: KeywordCxt): void {
  const { pattern: source, code, message }: Extract<Check, { rule: "pattern" }> = cxt.schema;
  const expression = cxt.gen.scopeValue("pattern", {
    key: source,
    ref: new RegExp(source, "u"),
    code: _`new RegExp(${source}, "u")`,
  });
  check(cxt, _`${expression}.test(${cxt.data})`, code, message);
}

function lessThan(cxt: KeywordCxt): void {
  const { code, left, right }: LessThan = cxt.schema;
  const low = _`${cxt.data}[${left}]`;
  const high = _`${cxt.data}[${right}]`;
  const holds = _`typeof ${low} != "number" || typeof ${high} != "number" || ${low} < ${high}`;
  const message = _`${`"${left}" (`} + ${low} + ${`) must be less than "${right}" (`} + ${high} + ")"`;
  check(cxt, holds, code, message, [left, right]);
}
