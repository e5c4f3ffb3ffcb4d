import { cached } from "../../../common/maps.ts";
import { Algebra, type Term } from "../logic/algebra.ts";
import type { Logic } from "../logic/formula.ts";
import { regExpOf } from "../logic/patterns.ts";

type Step = { kind: "char"; set: RegExp; next: State } | { kind: "anchor"; anchor: string; next: State };
/** What the rest of a text must be like. `always` is a match, since patterns need not reach the end. */
export type State = Term<Step>;
export type Automata = Algebra<Step>;

export interface Compiled {
  start: State;
  /** Every set of characters that it tells apart. */
  sets: RegExp[];
  /** False if the automaton only resembles the pattern. */
  isExact: boolean;
}

/** Puts a part of a pattern in front of what follows it. */
type Piece = (next: State) => State;

const TOKEN = new RegExp(
  [
    /\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?/,
    /(?:[*+?]|\{\d+(?:,\d*)?\})\??/,
    /\[(?:\\.|[^\]\\])*\]/,
    /\\(?:[pPu]\{[^}]*\}|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|k<[^>]*>|[1-9]\d*|.)/,
    /./,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gsu",
);
const ANY = /^.$/su;
const SHORTHANDS: Record<string, string> = { "*": "{0,}", "+": "{1,}", "?": "{0,1}" };

const algebras = new WeakMap<Logic, Automata>();
const compiled = new WeakMap<Automata, Map<string, Compiled>>();

export function automataOf(logic: Logic): Automata {
  return cached(algebras, logic, () => new Algebra<Step>(logic.budget));
}

function char(automata: Automata, set: RegExp, next: State): State {
  return automata.atom(`${next.id} ${set}`, { kind: "char", set, next });
}

function anchored(automata: Automata, anchor: string, next: State): State {
  return automata.atom(`${next.id} ${anchor}`, { kind: "anchor", anchor, next });
}

function repeat(automata: Automata, body: Piece, min: number, max: number, next: State): State {
  if (max === 0) return next;
  const state: State = automata.lazy(() => {
    if (min > 0) return body(repeat(automata, body, min - 1, max - 1, next));
    return automata.or([next, body(Number.isFinite(max) ? repeat(automata, body, 0, max - 1, next) : state)]);
  });
  return state;
}

/** The automaton of exactly one text. */
export function compileText(automata: Automata, text: string): Compiled {
  const sets = Array.from(text, (one) => {
    const code = one.codePointAt(0) as number;
    return new RegExp(code < 128 ? `^\\x${code.toString(16).padStart(2, "0")}$` : `^\\u{${code.toString(16)}}$`, "u");
  });
  const start = sets.reduceRight((next, set) => char(automata, set, next), anchored(automata, "$", automata.always));
  return { start, sets, isExact: true };
}

/** The automaton of a valid pattern. Character classes are left to the engine; only the structure is parsed. */
export function compilePattern(automata: Automata, pattern: string): Compiled {
  return cached(
    cached(compiled, automata, () => new Map<string, Compiled>()),
    pattern,
    () => parse(automata, pattern),
  );
}

function parse(automata: Automata, pattern: string): Compiled {
  const { source, flags } = regExpOf(pattern) as RegExp;
  const tokens = (source.match(TOKEN) ?? []).reverse();
  const sets: RegExp[] = [];
  const captures: Piece[] = [];
  let isExact = flags === "u";

  function alternatives(): Piece {
    const options: Piece[][] = [[]];
    for (let token = tokens.pop(); token !== undefined && token !== ")"; token = tokens.pop()) {
      if (token === "|") options.push([]);
      else options.at(-1)?.push(quantified(single(token)));
    }
    return (next) => automata.or(options.map((pieces) => pieces.reduceRight((rest, piece) => piece(rest), next)));
  }

  function quantified(piece: Piece): Piece {
    const token = tokens.at(-1) ?? "";
    const [, min, comma, max] = /^\{(\d+)(,?)(\d*)\}/.exec(SHORTHANDS[token.charAt(0)] ?? token) ?? [];
    if (min === undefined) return piece;
    tokens.pop();
    return (next) => repeat(automata, piece, Number(min), Number(comma ? max || Infinity : min), next);
  }

  function single(token: string): Piece {
    if (token.startsWith("(")) return group(token);
    if (/^([$^]|\\[bB])$/.test(token)) return (next) => anchored(automata, token, next);
    if (/^\\([1-9]|k<|c$)/.test(token)) {
      isExact = false;
      return captures[Number(token.slice(1)) - 1] ?? captures.at(-1) ?? ((next) => next);
    }
    const set = new RegExp(`^${token}$`, flags);
    sets.push(set);
    return (next) => char(automata, set, next);
  }

  function group(opening: string): Piece {
    const body = alternatives();
    if (opening === "(?=") return (next) => automata.and([body(automata.always), next]);
    if (opening === "(?!") return (next) => automata.and([automata.not(body(automata.always)), next]);
    if (/^\(\?(<[=!]|[a-z-]+:)/.test(opening)) isExact = false;
    if (/^\(\?<[=!]/.test(opening)) return (next) => next;
    if (!opening.endsWith(":")) captures.push(body);
    return body;
  }

  const match = alternatives()(automata.always);
  // An anchored pattern that has failed stays failed, which ends a search early.
  const isAnchored = match.kind === "anchor" && match.anchor === "^";
  const start = isAnchored ? match : repeat(automata, (next) => char(automata, ANY, next), 0, Infinity, match);
  return { start, sets, isExact };
}
