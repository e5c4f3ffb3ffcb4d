import { cached } from "../../../common/maps.ts";
import { alphabetOf } from "./alphabet.ts";
import type { Automata, Compiled, State } from "./automaton.ts";
import { found, NONE, type Solution, unknown } from "./solution.ts";

const MAX_STATES = 20_000;

/** All that an anchor needs to know about the text so far. */
type Before = "start" | "word" | "other";

interface Position {
  state: State;
  before: Before;
  moves?: [character: string, to: Position][];
}

const classOf = (character: string): Before => (/\w/.test(character) ? "word" : "other");

/** What must follow once `character` is read. The end of the text is "", and gives `always` or `never`. */
function derive(automata: Automata, from: State, before: Before, character: string): State {
  const entered = new Set<State>();
  const step = (state: State): State => {
    automata.budget.spend();
    switch (state.kind) {
      case "and":
        return automata.and(state.parts.map(step));
      case "not":
        return automata.not(step(state.of));
      case "char":
        return state.set.test(character) ? state.next : automata.never;
      case "anchor":
        return anchorHolds(state.anchor, before, character) ? step(state.next) : automata.never;
      case "lazy": {
        // Going round a loop without reading anything adds no match.
        if (entered.has(state)) return automata.never;
        entered.add(state);
        const next = step(state.expand());
        entered.delete(state);
        return next;
      }
    }
  };
  return step(from);
}

function anchorHolds(anchor: string, before: Before, character: string): boolean {
  if (anchor === "^") return before === "start";
  if (anchor === "$") return character === "";
  const isBoundary = (before === "word") !== (classOf(character) === "word");
  return isBoundary === (anchor === "\\b");
}

/** Searches breadth first for a text of `min` to `max` code points that all the automata accept. */
export function shortestWord(automata: Automata, parts: Compiled[], min: number, max: number): Solution<string> {
  const sets = parts.flatMap((part) => part.sets);
  automata.budget.spend(sets.length * 20);
  const alphabet = alphabetOf(sets);
  const positions = new Map<string, Position>();
  const at = (state: State, before: Before) => cached(positions, state.id + before, () => ({ state, before }));
  const movesFrom = ({ state, before }: Position): Position["moves"] & {} =>
    alphabet.flatMap((character) => {
      const next = derive(automata, state, before, character);
      return next === automata.never ? [] : [[character, at(next, classOf(character))] as [string, Position]];
    });

  const seen = new Set<Position>();
  let layer = new Map<Position, string>([[at(automata.and(parts.map(({ start }) => start)), "start"), ""]]);
  for (let length = 0; length <= max && layer.size > 0; length++) {
    const nextLayer = new Map<Position, string>();
    for (const [position, text] of layer) {
      if (length >= min) {
        if (seen.has(position)) continue;
        seen.add(position);
        if (derive(automata, position.state, position.before, "") === automata.always) return found(text);
      }
      if (positions.size > MAX_STATES) return unknown("the patterns have too many states to compare");
      position.moves ??= movesFrom(position);
      automata.budget.spend(position.moves.length);
      for (const [character, to] of position.moves) if (!nextLayer.has(to)) nextLayer.set(to, text + character);
    }
    layer = nextLayer;
  }
  return NONE;
}
