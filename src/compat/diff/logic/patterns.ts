import { createContext, Script } from "node:vm";
import { quote } from "../../../record/printable.ts";
import { Undecided } from "../budget.ts";
import { cached } from "../maps.ts";

/** A match that cannot take more steps than this runs without a watchdog, which costs a thread. */
const SAFE_STEPS = 1e6;
const TIMEOUT_MS = 1000;
const MAX_CACHED = 1000;

const compiled = new Map<string, RegExp>();
let guard: { script: Script; context: Record<string, unknown> } | undefined;

function compile(pattern: string): RegExp {
  if (compiled.size > MAX_CACHED) compiled.clear();
  return cached(compiled, pattern, () => {
    try {
      return new RegExp(pattern, "u");
    } catch {
      // Published schemas often have escapes such as \_ that only the older syntax allows.
      return new RegExp(pattern);
    }
  });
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
  return compile(pattern).unicode;
}

/** A generous bound on backtracking: each quantifier may stop anywhere, and each `|` may go either way. */
function worstSteps(pattern: string, { length }: string): number {
  if (/\)[*+{]/.test(pattern)) return Number.POSITIVE_INFINITY;
  const count = (signs: RegExp) => pattern.match(signs)?.length ?? 0;
  return (length + 1) ** (count(/[*+{]/g) + 1) * 2 ** count(/[|?]/g);
}

/** Tests a text with the engine's own regular expressions. Runaway backtracking throws `Undecided`. */
export function matches(pattern: string, text: string): boolean {
  const regExp = compile(pattern);
  if (worstSteps(pattern, text) <= SAFE_STEPS) return regExp.test(text);
  guard ??= { script: new Script("regExp.test(text)"), context: createContext() };
  try {
    return guard.script.runInContext(Object.assign(guard.context, { regExp, text }), { timeout: TIMEOUT_MS });
  } catch {
    throw new Undecided(`the pattern ${quote(pattern)} takes too long to match`);
  }
}
