import { printable } from "../record/printable.ts";

/** What could start markup, a link or a mention. An underscore inside a word cannot. */
const ACTIVE = /[&<>\\`*[\]|~$@]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:(?=\/\/)|(?<=www)\./gi;

/**
 * Untrusted text as code, in which GitHub links no mention, issue or emoji. Character references stand for what
 * Markdown would act on, and a word joiner after `@` keeps an address from becoming a link.
 */
export function markdownCode(text: string, maxLength?: number): string {
  const reference = (char: string): string => `&#${char.charCodeAt(0)};${char === "@" ? "\u2060" : ""}`;
  return `<code>${printable(text, maxLength).replace(ACTIVE, reference)}</code>`;
}
