import { isSpecialNumber } from "./json-rules.ts";

/** Like JSON.stringify on a value that `inspectJson` passed, but every number and bigint reads back as itself. */
export function stringifyExact(value: unknown): string {
  return needsCare(value) ? stringifyByHand(value) : JSON.stringify(value);
}

function needsCare(value: unknown): boolean {
  if (typeof value === "object")
    return value !== null && (Array.isArray(value) ? value : Object.values(value)).some(needsCare);
  return typeof value === "bigint" || (typeof value === "number" && isSpecialNumber(value));
}

function stringifyByHand(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && isSpecialNumber(value)) return value === 0 ? "-0" : value.toExponential();
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(stringifyByHand).join(",")}]`;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${stringifyByHand(member)}`).join(",")}}`;
}
