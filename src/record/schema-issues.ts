import type { ValidatorError } from "./format.ts";
import { type Issue, MAX_ISSUES } from "./issue.ts";
import { followPointer, toPointer } from "./pointer.ts";
import { printable, quote } from "./printable.ts";

const BOUNDS = { minimum: "at least", maximum: "at most", exclusiveMinimum: "above", exclusiveMaximum: "below" };

/** Adds a validator's errors to the issues found so far, so that each defect is named once. */
export function addSchemaIssues(found: Issue[], errors: ValidatorError[], root: unknown): Issue[] {
  const issues = [...found];
  const faulty = new Set([...found.map(({ path }) => path), ...errors.filter(isOwnFault).map(pathOf)]);
  for (const error of errors) {
    const path = pathOf(error);
    const fields = "keys" in error.params ? error.params.keys : [];
    const isKnown =
      error.keyword === "if" ||
      fields.some((key) => faulty.has(path + toPointer([key]))) ||
      issues.some(
        (issue) =>
          (issue.code === "not-json" && path.startsWith(`${issue.path}/`)) ||
          (issue.path === path && fields.length === 0),
      );
    if (isKnown) continue;
    const code = "code" in error.params ? error.params.code : "schema";
    issues.push({ code, path, message: explain(error, followPointer(root, path).value) });
    if (issues.length >= MAX_ISSUES) break;
  }
  return issues;
}

function isOwnFault({ keyword }: ValidatorError): boolean {
  return keyword !== "if";
}

function pathOf(error: ValidatorError): string {
  return error.instancePath + (error.keyword === "required" ? toPointer([error.params.missingProperty]) : "");
}

function explain(error: ValidatorError, value: unknown): string {
  switch (error.keyword) {
    case "required":
      return "is required";
    case "type": {
      const types = [error.params.type].flat();
      const isQuotedNumber =
        /number|integer/.test(types.join()) && typeof value === "string" && /^\s*[-+]?[\d.,]+/.test(value);
      const advice = isQuotedNumber ? "; write the number without quotes" : "";
      return `must be ${types.map(withArticle).join(" or ")}, not ${describeValue(value)}${advice}`;
    }
    case "enum": {
      const allowed = error.params.allowedValues;
      const meant = typeof value === "string" && allowed.find((one) => one === value.trim().toLowerCase());
      const advice = meant ? `; case and spaces matter, so write "${meant}"` : "";
      const choices = allowed.map((one) => JSON.stringify(one)).join(", ");
      return `must be ${allowed.length > 1 ? "one of " : ""}${choices}, not ${describeValue(value)}${advice}`;
    }
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return `must be ${BOUNDS[error.keyword]} ${error.params.limit}, not ${value}`;
    case "minLength":
    case "minItems":
    case "maxLength":
    case "maxItems": {
      const isLower = error.keyword.startsWith("min");
      if (isLower && error.params.limit === 1) return "must not be empty";
      return `must have at ${isLower ? "least" : "most"} ${error.params.limit} ${typeof value === "string" ? "characters" : "items"}`;
    }
    case "matches":
      return `${error.params.message}, not ${describeValue(value)}`;
    default:
      return "message" in error.params ? error.params.message : "must be absent";
  }
}

/** The name of a JSON type as it stands in a sentence. */
export function withArticle(type: string): string {
  return type === "null" ? type : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
}

/** A value as a short phrase that is safe to print. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (typeof value === "bigint") return `the big integer ${printable(String(value), 30)}`;
  if (value === null || value === undefined || typeof value === "number" || typeof value === "boolean")
    return String(value);
  return withArticle(Array.isArray(value) ? "array" : typeof value);
}
