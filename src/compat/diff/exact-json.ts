import { visit } from "jsonc-parser";
import { cached } from "../../common/maps.ts";
import { isObject } from "../../record/json-object.ts";
import { canonical, type Segment } from "./json.ts";

/** The numbers that were rounded when they were parsed, by the object or array that holds them and their key. */
const rounded = new WeakMap<object, Map<string, string>>();

/** One spelling for each magnitude: its digits without zeros at either end, and an exponent. */
function normalised(literal: string): string {
  const [, sign, whole = "", fraction = "", exponent = "0"] = /^(-?)(\d+)\.?(\d*)(?:e(.+))?$/i.exec(literal) ?? [];
  const digits = (whole + fraction).replace(/^0+/, "");
  const end = [...digits].findLastIndex((digit) => digit !== "0") + 1;
  return end === 0
    ? "0"
    : `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`;
}

/** `JSON.parse`, which also remembers for {@link asWritten} each number that a double cannot hold. */
export function parseKeepingDigits(text: string): unknown {
  const json = JSON.parse(text);
  if (!/[\d.]{16}|\d[eE][+-]?\d{3}/.test(text)) return json;
  visit(text, {
    onLiteralValue(value, offset, length, _line, _column, pathOf) {
      const literal = typeof value === "number" && normalised(text.slice(offset, offset + length));
      if (!literal || literal === normalised(String(value))) return;
      const path = pathOf();
      const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], json);
      if (holder instanceof Object) cached(rounded, holder, () => new Map()).set(String(path.at(-1)), literal);
    },
  });
  return json;
}

/** Like `canonical`, for one member of an object or array, but it tells apart numbers that round to one double. */
export function asWritten(holder: object, key: Segment): string {
  const value = (holder as Record<Segment, unknown>)[key];
  if (Array.isArray(value)) return `[${value.map((_, index) => asWritten(value, index)).join()}]`;
  if (!isObject(value)) return rounded.get(holder)?.get(String(key)) ?? canonical(value);
  const members = Object.keys(value).sort();
  return `{${members.map((name) => `${JSON.stringify(name)}:${asWritten(value, name)}`).join()}}`;
}
