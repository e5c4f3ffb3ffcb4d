import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { followPointer } from "../../record/pointer.ts";
import { parseKeepingDigits } from "../diff/index.ts";

/** The parsed text, or an error that says why it is not JSON. */
export function jsonOrError(text: string): unknown {
  try {
    return parseKeepingDigits(text);
  } catch (error) {
    const conflict = /^(?:<{7}|>{7})(?: |\r?$)/m.exec(text);
    if (!conflict) return error;
    return new Error(
      `it has the markers of a merge conflict, from line ${text.slice(0, conflict.index).split("\n").length}`,
    );
  }
}

/** The value under a path of own keys, or undefined if there is none. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  let current = value;
  for (const key of keys) {
    if (typeof current !== "object" || current === null || !Object.hasOwn(current, key)) return undefined;
    current = (current as Record<string, unknown>)[key];
  }
  return current;
}

/** The keys of an object or the indexes of an array; none for any other value. */
export function keysOf(value: unknown): string[] {
  return typeof value === "object" && value !== null ? Object.keys(value) : [];
}

/** The line, from 1, on which the value at a pointer begins, or else the nearest value that would enclose it. */
export function lineOfPointer(text: string, pointer: string): number {
  let node = parseTree(text);
  for (const key of followPointer(jsonOrError(text), pointer).keys) {
    const child = node && findNodeAtLocation(node, [key]);
    if (!child) break;
    node = child;
  }
  return text.slice(0, node?.offset ?? 0).split("\n").length;
}
