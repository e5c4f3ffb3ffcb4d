import type { Transitions } from "../../src/record/scan/automaton.ts";

/** A state of a nondeterministic automaton. It moves on by one character that `takes` matches, or else by none. */
interface Node {
  takes?: RegExp;
  next: Node[];
}

/** A part of a pattern: given what follows it, it builds its own states and gives the first. */
type Part = (after: Node) => Node;

/** A bracket, a bar, a quantifier, or something that matches one character. */
const TOKEN = /\(\?:|[()|]|[*+?]|\{\d{1,2}(?:,\d{0,2})?\}|\[(?:\\.|[^\]\\])*\]|\\[dDsSwW\W]|[^\\^${]/gu;
/** The characters that stand for themselves, as one byte, in a JSON string. */
const PLAIN = Array.from({ length: 0x5f }, (_, index) => String.fromCharCode(0x20 + index)).filter(
  (c) => !/["\\]/.test(c),
);
/** A state is one byte, and one value is kept for the match. */
const MAX_STATES = 255;

/**
 * A deterministic automaton for the plain strings that a pattern matches. It gives nothing for a pattern that is too
 * large, is not anchored at both ends, or has more than groups, alternatives, classes and greedy quantifiers.
 */
export function transitionsOf(source: string): { transitions: Transitions; finalStates: number[] } | undefined {
  const tokens: string[] = source.slice(1, -1).match(TOKEN) ?? [];
  if (`^${tokens.join("")}$` !== source) return undefined;
  if (tokens.some((token, index) => token === "?" && /^[(*+?{]/.test(tokens[index - 1] ?? ""))) return undefined;
  const whole = parseSequence(tokens);
  if (tokens.length > 0) return undefined;

  const end: Node = { next: [] };
  const states = [reachable([whole(end)])];
  const transitions: Transitions = [];
  for (const state of states) {
    const exits = new Map<number, string>();
    for (const character of PLAIN) {
      const next = reachable(state.flatMap((node) => (node.takes?.test(character) ? node.next : [])));
      if (next.length === 0) continue;
      // Nothing leads back to state 0, since in the table that number means no match.
      const known = states.findIndex((other, index) => index > 0 && isSameSet(other, next));
      const target = known > 0 ? known : states.push(next) - 1;
      exits.set(target, (exits.get(target) ?? "") + character);
    }
    if (states.length > MAX_STATES) return undefined;
    transitions.push(Object.fromEntries([...exits].map(([target, characters]) => [characters, target])));
  }
  return { transitions, finalStates: states.flatMap((state, index) => (state.includes(end) ? index : [])) };
}

/** The states that wait for a character, or for the end, and that can be reached from these without one. */
function reachable(from: Node[]): Node[] {
  const nodes = new Set(from);
  for (const node of nodes) if (!node.takes) for (const next of node.next) nodes.add(next);
  return [...nodes].filter(({ takes, next }) => takes || next.length === 0);
}

function isSameSet(left: Node[], right: Node[]): boolean {
  return left.length === right.length && left.every((node) => right.includes(node));
}

function parseSequence(tokens: string[]): Part {
  const parts: Part[] = [];
  while (tokens.length > 0 && tokens[0] !== "|" && tokens[0] !== ")") parts.push(quantify(parseAtom(tokens), tokens));
  return inSequence(parts);
}

function parseAtom(tokens: string[]): Part {
  const token = tokens.shift() as string;
  if (!token.startsWith("(")) return (after) => ({ takes: new RegExp(token, "u"), next: [after] });
  const alternatives = [parseSequence(tokens)];
  while (tokens.shift() === "|") alternatives.push(parseSequence(tokens));
  return (after) => ({ next: alternatives.map((alternative) => alternative(after)) });
}

function quantify(part: Part, tokens: string[]): Part {
  const [token = ""] = tokens;
  const counts = /^\{(\d+)(?:,(\d*))?\}$/.exec({ "*": "{0,}", "+": "{1,}", "?": "{0,1}" }[token] ?? token);
  if (!counts) return part;
  tokens.shift();
  const [, least = "", most = least] = counts;
  const optional: Part = (after) => ({ next: [part(after), after] });
  const repeated: Part = (after) => {
    const loop: Node = { next: [after] };
    loop.next.push(part(loop));
    return loop;
  };
  const rest = most === "" ? [repeated] : Array<Part>(Number(most) - Number(least)).fill(optional);
  return inSequence([...Array<Part>(Number(least)).fill(part), ...rest]);
}

function inSequence(parts: Part[]): Part {
  return (after) => parts.reduceRight((next, part) => part(next), after);
}
