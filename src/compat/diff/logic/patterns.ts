import { createContext, Script } from "node:vm";
import { quote } from "../../../record/printable.ts";
import { Undecided } from "../budget.ts";

/** Backtracking on a text this short ends soon, whatever the pattern. */
const SHORT_TEXT = 12;
const TIMEOUT_MS = 1000;
const MAX_CACHED = 1000;

const compiled = new Map<string, { regExp: RegExp; timedOutAt: number }>();
let guard: { script: Script; context: Record<string, unknown> } | undefined;

function compile(pattern: string) {
  let entry = compiled.get(pattern);
  if (entry) return entry;
  let regExp: RegExp;
  try {
    regExp = new RegExp(pattern, "u");
  } catch {
    // Published schemas often have escapes such as \_ that only the older syntax allows.
    regExp = new RegExp(pattern);
  }
  if (compiled.size >= MAX_CACHED) compiled.clear();
  entry = { regExp, timedOutAt: Number.POSITIVE_INFINITY };
  compiled.set(pattern, entry);
  return entry;
}

export function isPattern(pattern: string): boolean {
  try {
    return Boolean(compile(pattern));
  } catch {
    return false;
  }
}

/** Whether a pattern is read by code point, as JSON Schema asks. */
export function isUnicode(pattern: string): boolean {
  return compile(pattern).regExp.unicode;
}

/** Tests a text with the engine's own regular expressions. Runaway backtracking throws `Undecided`. */
export function matches(pattern: string, text: string): boolean {
  const entry = compile(pattern);
  const mayRunAway = /\)[*+{]/.test(pattern) ? text.length > SHORT_TEXT : text.length * pattern.length > 2000;
  if (!mayRunAway) return entry.regExp.test(text);
  if (text.length < entry.timedOutAt) {
    guard ??= { script: new Script("regExp.test(text)"), context: createContext() };
    try {
      return guard.script.runInContext(Object.assign(guard.context, { regExp: entry.regExp, text }), {
        timeout: TIMEOUT_MS,
      });
    } catch {
      entry.timedOutAt = text.length;
    }
  }
  throw new Undecided(`the pattern ${quote(pattern)} takes too long to match`);
}
