import { createContext, Script } from "node:vm";
import { cached } from "../../../common/maps.ts";
import { quote } from "../../../record/printable.ts";
import { Undecided } from "../budget.ts";

/** A match that cannot take more steps than this runs without a watchdog, which costs a thread. */
const SAFE_STEPS = 1e6;
const TIMEOUT_MS = 1000;
const MAX_CACHED = 1000;

/** What the older syntax would read as plain letters and brackets, where other languages mean a class or an anchor. */
const FOREIGN = /^(?:\\.|[^\\])*?(?:\\[aeghilmopqyzACE-RT-VX-Z]|\\x\{|\[:\^?[a-z]+:\])/s;

const compiled = new Map<string, RegExp | null>();
let guard: { script: Script; context: Record<string, unknown> } | undefined;

function attempt(pattern: string, flags: string): RegExp | null {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return null;
  }
}

/** The pattern as JavaScript reads it, by code point if it can. Null for one in another language's syntax. */
export function regExpOf(pattern: string): RegExp | null {
  if (compiled.size > MAX_CACHED) compiled.clear();
  return cached(compiled, pattern, () => {
    // Unicode mode refuses a needless escape such as \-, which means the character itself in every syntax.
    const plain = pattern.replace(/\\(.)/gs, (escaped, sign: string) =>
      /[-_ !"#%&',:;=@~]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : escaped,
    );
    return attempt(plain, "u") ?? (FOREIGN.test(pattern) ? null : attempt(pattern, ""));
  });
}

export function foreignPattern(pattern: string): string {
  return `the pattern ${quote(pattern)} is not in JavaScript's syntax`;
}

/** A generous bound on backtracking: each quantifier may stop anywhere, and each `|` may go either way. */
function worstSteps(pattern: string, { length }: string): number {
  if (/\)[*+{]/.test(pattern)) return Number.POSITIVE_INFINITY;
  const count = (signs: RegExp) => pattern.match(signs)?.length ?? 0;
  return (length + 1) ** (count(/[*+{]/g) + 1) * 2 ** count(/[|?]/g);
}

/** Tests a text with the engine's own regular expressions. A foreign pattern, or runaway backtracking, throws `Undecided`. */
export function matches(pattern: string, text: string): boolean {
  const regExp = regExpOf(pattern);
  if (!regExp) throw new Undecided(foreignPattern(pattern));
  if (worstSteps(pattern, text) <= SAFE_STEPS) return regExp.test(text);
  guard ??= { script: new Script("regExp.test(text)"), context: createContext() };
  try {
    return guard.script.runInContext(Object.assign(guard.context, { regExp, text }), { timeout: TIMEOUT_MS });
  } catch {
    throw new Undecided(`the pattern ${quote(pattern)} takes too long to match`);
  }
}
