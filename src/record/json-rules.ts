import { MAX_INTEGER_DIGITS, MAX_RECORD_BYTES, MAX_RECORD_VALUES } from "../../generated/typescript/limits.ts";
import type { Format } from "./format.ts";
import { type Issue, type IssueCode, MAX_ISSUES } from "./issue.ts";
import type { JsonObject } from "./json-object.ts";
import { toPointer } from "./pointer.ts";

/** What a walk over a value found. */
export interface Inspection {
  issues: Issue[];
  /** The walk met a cycle or a limit and stopped, so nothing else should walk the value. */
  stopped: boolean;
  /** It holds a number that JSON.stringify would refuse, or write as another value. */
  needsExactWriter: boolean;
}

interface Walk extends Inspection {
  maxDepth: number;
  maxBytes: number;
  /** No text of the value so far could be shorter. It ends the walk of a small value with many shared parts. */
  leastBytes: number;
  /** How many more keys and values it may have. */
  room: number;
  /** The key, and the container that holds it, at each level above the current value. */
  keys: (string | number)[];
  containers: object[];
}

const HALF_A_PAIR = "has half of a surrogate pair, as when text is cut inside an emoji; cut between characters";
const TOO_MANY_DIGITS = 10n ** BigInt(MAX_INTEGER_DIGITS);

export function tooDeep(keys: (string | number)[], maxDepth: number): Issue {
  return { code: "limit", path: toPointer(keys), message: `is nested more than ${maxDepth} levels deep` };
}

export function tooLarge(maxBytes: number): Issue {
  return { code: "limit", path: "", message: `is larger than the limit of ${maxBytes} bytes` };
}

/** Millions of tiny values take tens of times their size in memory. A size limit above the default raises this one too. */
export function maxValuesOf({ maxValues }: Pick<Format, "maxValues">, maxBytes: number): number {
  return maxValues ?? Math.floor(MAX_RECORD_VALUES * Math.max(1, maxBytes / MAX_RECORD_BYTES));
}

export function tooMany(maxValues: number): Issue {
  const message = `has more than ${maxValues} keys and values; store bulk data as a string, or raise the size limit`;
  return { code: "limit", path: "", message };
}

/** Applies the rules that hold for every value, whatever its schema: JSON types only, finite, well-formed, bounded. */
export function inspectJson(value: unknown, maxDepth: number, maxBytes: number, maxValues: number): Inspection {
  const walk: Walk = {
    issues: [],
    stopped: false,
    needsExactWriter: false,
    maxDepth,
    maxBytes,
    leastBytes: 0,
    room: maxValues,
    keys: [],
    containers: [],
  };
  inspect(walk, value, 0);
  if (walk.room < 0 && !walk.stopped) return { ...walk, issues: [tooMany(maxValues)], stopped: true };
  return walk;
}

function report(walk: Walk, depth: number, code: IssueCode, message: string): void {
  walk.issues.push({ code, path: toPointer(walk.keys.slice(0, depth)), message });
  if (walk.issues.length === MAX_ISSUES) walk.stopped = true;
}

function inspect(walk: Walk, value: unknown, depth: number): void {
  walk.leastBytes++;
  walk.room--;
  if (typeof value === "string") {
    walk.leastBytes += value.length;
    if (!value.isWellFormed()) report(walk, depth, "lone-surrogate", HALF_A_PAIR);
  } else if (typeof value === "object") {
    if (value !== null) inspectContainer(walk, value, depth);
  } else if (typeof value === "number") {
    if (!Number.isFinite(value)) {
      report(
        walk,
        depth,
        "non-finite",
        Number.isNaN(value) ? "is NaN, which JSON cannot hold" : "is infinite, or too large for a double",
      );
    } else if (isSpecialNumber(value)) walk.needsExactWriter = true;
  } else if (typeof value === "bigint") {
    walk.needsExactWriter = true;
    if (value >= TOO_MANY_DIGITS || -value >= TOO_MANY_DIGITS) {
      report(walk, depth, "limit", `has more than ${MAX_INTEGER_DIGITS} digits; write it as a string`);
    }
  } else if (typeof value !== "boolean") {
    report(walk, depth, "not-json", `is ${value === undefined ? value : `a ${typeof value}`}, which JSON cannot hold`);
  }
}

/** JSON.stringify drops the sign of -0, and writes a large number so that it would be read back as a bigint. */
export function isSpecialNumber(value: number): boolean {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER || Object.is(value, -0);
}

function inspectContainer(walk: Walk, value: object, depth: number): void {
  walk.containers[depth] = value;
  if (depth === walk.maxDepth || walk.leastBytes > walk.maxBytes) stop(walk, depth);
  else if (!isPlain(value)) {
    const name = /^\w{1,40}$/.exec(value.constructor?.name)?.[0] ?? "a class";
    report(walk, depth, "not-json", `is an instance of ${name}; convert it to a plain object, an array or a string`);
  } else if (typeof (value as JsonObject).toJSON === "function") {
    report(
      walk,
      depth,
      "not-json",
      "has a toJSON method, which would change it as it is written; give what that returns",
    );
  } else if (Array.isArray(value)) {
    for (let index = 0; index < value.length && !walk.stopped; index++) {
      walk.keys[depth] = index;
      inspect(walk, value[index], depth + 1);
    }
  } else inspectObject(walk, value as JsonObject, depth);
}

/** Plain objects of another realm, such as a test runner's sandbox, have another Object.prototype. */
function isPlain(value: object): boolean {
  if (Array.isArray(value)) return true;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  return Object.getPrototypeOf(prototype) === null && Object.hasOwn(prototype, "isPrototypeOf");
}

function inspectObject(walk: Walk, object: JsonObject, depth: number): void {
  let count = 0;
  for (const key in object) {
    count++;
    const value = object[key];
    if (value === undefined) continue;
    if (!key.isWellFormed()) report(walk, depth, "lone-surrogate", `has a key that ${HALF_A_PAIR}`);
    walk.keys[depth] = key;
    walk.room--;
    inspect(walk, value, depth + 1);
    if (walk.stopped) return;
  }
  if (count < Object.getOwnPropertyNames(object).length) {
    report(walk, depth, "not-json", "has a property that is not enumerable, which JSON would drop");
  }
}

/** A cycle shows as a limit that is passed, which saves looking for one at every step. */
function stop(walk: Walk, depth: number): void {
  const above = walk.containers.slice(0, depth + 1);
  const repeat = above.findIndex((container, index) => above.indexOf(container) < index);
  if (repeat >= 0)
    report(walk, repeat, "not-json", "refers back to an object that holds it, which JSON cannot express");
  else if (depth === walk.maxDepth) walk.issues.push(tooDeep(walk.keys.slice(0, depth), walk.maxDepth));
  else walk.issues.push(tooLarge(walk.maxBytes));
  walk.stopped = true;
}
