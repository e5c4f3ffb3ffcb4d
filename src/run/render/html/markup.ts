import { printable } from "../../../record/printable.ts";

const MAX_NAME_LENGTH = 400;
const MARKS: Record<string, string> = { safe: "✓", unsafe: "✕", undetermined: "?", error: "!", missing: "·" };

/** Text that is already inert, as the content of an element or an attribute. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** One line of a record's text. */
export function line(text: string): string {
  return escaped(printable(text, MAX_NAME_LENGTH));
}

/** The sign by which a status can be told without colour. */
export function markOf(status: string): string {
  return MARKS[status] ?? "*";
}

export function badge(status: string, label = status): string {
  return `<span class="badge ${status}">${markOf(status)} ${label}</span>`;
}
