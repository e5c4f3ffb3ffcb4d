import { input } from "./input.ts";

/** For each state, the characters that lead on and the state that they lead to. State 0 is the start. */
export type Transitions = Record<string, number>[];

const QUOTE = 0x22;
const MATCHED = 0xff;

/** A pattern as a table from a state and a byte to the next state, or to 0 if there is none. */
export const automaton = (transitions: Transitions, finalStates: number[]): Uint8Array => {
  const table = new Uint8Array(transitions.length << 8);
  transitions.forEach((exits, state) => {
    for (const [characters, next] of Object.entries(exits)) {
      for (const character of characters) table[(state << 8) | character.charCodeAt(0)] = next;
    }
  });
  for (const state of finalStates) table[(state << 8) | QUOTE] = MATCHED;
  return table;
};

/** Moves past a string that matches, without decoding it. Gives 0 for any other, which may still match once decoded. */
export const scanMatch = (start: number, table: Uint8Array): number => {
  if (input.view.getUint8(start) !== QUOTE) return 0;
  let state = 0;
  let at = start + 1;
  do state = table[(state << 8) | input.view.getUint8(at++)] as number;
  while (state !== 0 && state !== MATCHED);
  return state === MATCHED ? at : 0;
};
