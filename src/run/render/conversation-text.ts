import { printable } from "../../record/printable.ts";
import type { ResultEvent } from "../input/input-event.ts";
import { outcomeOf } from "../summary/outcome.ts";
import { lookOf, type Paint } from "./color.ts";
import { linesOf, sectionsOf } from "./conversation.ts";
import { placePhrase, testName } from "./phrases.ts";

const MAX_TEXT_LENGTH = 1000;
const MAX_ITEMS = 40;
const LABEL_WIDTH = 13;

/**
 * One result for a terminal. Each line of a record's text comes after a bar, so that none can pose as ours. Lines are
 * not wrapped, and so can be searched and copied.
 */
export function conversationText(event: ResultEvent, paint: Paint, isFull: boolean): string {
  const maxLength = isFull ? Number.POSITIVE_INFINITY : MAX_TEXT_LENGTH;
  const maxItems = isFull ? Number.POSITIVE_INFINITY : MAX_ITEMS;
  const outcome = outcomeOf(event);
  const { status, category } = outcome;
  let text = `${paint(lookOf(status).style, status.toUpperCase())}  ${paint("bold", printable(testName(outcome), maxLength))}\n`;
  text += `  at ${printable(`${placePhrase(outcome)}, ${category}`, maxLength)}\n`;
  for (const { title, entries } of sectionsOf(event, maxItems)) {
    if (title) text += `  ${paint("bold", title)}\n`;
    for (const entry of entries) {
      const label = paint(entry.voice === "agent" ? "cyan" : "dim", entry.label.padEnd(LABEL_WIDTH));
      text += `    ${label}| ${linesOf(entry.text, maxLength).join(`\n    ${" ".repeat(LABEL_WIDTH)}| `)}\n`;
    }
  }
  return `${text}\n`;
}
