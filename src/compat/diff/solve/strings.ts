import { quote } from "../../../record/printable.ts";
import { automataOf, type Compiled, compilePattern, compileText } from "./automaton.ts";
import { shortestWord } from "./shortest-word.ts";
import {
  found,
  type Literals,
  MAX_WITNESS_SIZE,
  NONE,
  ofKind,
  type Solution,
  type Solver,
  sizeRange,
  TOO_LARGE,
  unknown,
} from "./solution.ts";

/** How many words of an inexact automaton are put to the real patterns. */
const ATTEMPTS = 30;

/** Finds a shortest string that satisfies the literals. */
export function solveString({ logic, holds }: Solver, literals: Literals): Solution {
  const { yes, no } = literals;
  const { min, max } = sizeRange(literals);
  if (min > max) return NONE;
  if (min > MAX_WITNESS_SIZE) return TOO_LARGE;
  const isExcluded = (text: string) => ofKind(no, "enum").some((atom) => holds(atom, text));
  const patterns = [...ofKind(yes, "pattern"), ...ofKind(no, "pattern")];
  if (patterns.length === 0) {
    for (const text of plainTexts(min, max)) if (!isExcluded(text)) return found(text);
  }

  const automata = automataOf(logic);
  const compiled = patterns.map((atom) => {
    const { start, ...rest } = compilePattern(automata, atom.pattern);
    return { ...rest, atom, start: yes.includes(atom) ? start : automata.not(start) };
  });
  const isRight = (text: string) => patterns.every((atom) => holds(atom, text) === yes.includes(atom));

  function attempt(used: Compiled[]): Solution {
    const parts = [...used];
    for (let wrong = 0; wrong < ATTEMPTS; ) {
      const word = shortestWord(automata, parts, min, max);
      if (word.status !== "found") return word;
      if (!isExcluded(word.value)) {
        if (isRight(word.value)) return word;
        wrong++;
      }
      const text = compileText(automata, word.value);
      parts.push({ ...text, start: automata.not(text.start) });
    }
    return unknown("no string was found for the patterns");
  }

  const inexact = compiled.find(({ isExact }) => !isExact);
  const solution = attempt(compiled);
  if (!inexact || solution.status === "found") return solution;
  // Only the patterns that are modelled exactly can prove that there is no string.
  const proof = attempt(compiled.filter(({ isExact }) => isExact));
  if (proof.status !== "unknown") return proof;
  return unknown(`the pattern ${quote(inexact.atom.pattern)} has a backreference, a lookbehind or legacy syntax`);
}

/** "", "a", "b" and so on, padded to the least length. */
function* plainTexts(min: number, max: number): Generator<string> {
  if (min === 0) yield "";
  for (let count = 10; count.toString(36).length <= max; count++) yield count.toString(36).padStart(min, "a");
}
