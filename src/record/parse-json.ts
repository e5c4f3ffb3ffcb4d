import { visit } from "jsonc-parser";
import { MAX_INTEGER_DIGITS } from "../../generated/typescript/limits.ts";
import { Floats } from "./floats.ts";
import type { Checked, Issue } from "./issue.ts";
import { type JsonObject, setOwn } from "./json-object.ts";
import { tooDeep, tooMany } from "./json-rules.ts";
import { explainSyntaxError } from "./syntax-message.ts";

export interface ParsedJson {
  /** As from JSON.parse, except that an integer too large for a number is a bigint. */
  json: unknown;
  floats: Floats;
  /** It is known to break none of the rules that hold for all JSON. */
  isInspected?: boolean;
}

/** An object, or else an array, that is being parsed. */
interface Open {
  object?: JsonObject | undefined;
  /** That of the member or item under way. */
  key: string | number;
  /** Where its items start, and which of them are whole floats. */
  start: number;
  floats: (string | number)[];
}

/** From this length V8 makes a piece of a text a view of it, and whoever kept the piece would keep the whole text. */
const SLICED_LENGTH = 13;

const ESCAPE = /\\["\\/bfnrt]|\\u(?=[\da-fA-F]{4})/;
const BLANK = "__";

/** Ends the parse. It is no Error, whose stack trace would cost more than a bad line takes to read. */
class Refusal {
  readonly issue: Issue;
  constructor(issue: Issue) {
    this.issue = issue;
  }
}

/** Parses RFC 8259 JSON and keeps what JSON.parse loses. `firstLine` is where the text starts in its file. */
export function parseJson(text: string, maxDepth: number, maxValues: number, firstLine = 1): Checked<ParsedJson> {
  const floats = new Floats();
  const outermost: Open = { key: 0, floats: [], start: 0 };
  const open = [outermost];
  /** The items of all the open arrays. One that grew by itself would keep room for many more than it has. */
  const items: unknown[] = [];
  let parent = outermost;
  let count = 0;
  const plain = withoutEscapes(text);
  const stringAt = (found: string, offset: number, length: number): string =>
    length < SLICED_LENGTH && !found.includes(BLANK) ? found : JSON.parse(text.slice(offset, offset + length));

  function countOne(): void {
    if (++count > maxValues) throw new Refusal(tooMany(maxValues));
  }

  function add(value: unknown): void {
    if (parent.object) {
      floats.delete(parent.object, parent.key); // Of repeated keys the last wins.
      setOwn(parent.object, parent.key as string, value);
    } else parent.key = items.push(value) - parent.start;
  }

  function addNumber(value: number, token: string): void {
    const { key, object } = parent;
    const isFloat = /[.eE]/.test(token);
    add(isFloat || Number.isSafeInteger(value) ? value : toBigInt(token));
    if (!isFloat || !Number.isInteger(value)) return;
    if (object) floats.add(object, key);
    else parent.floats.push(key);
  }

  function begin(object?: JsonObject): void {
    countOne();
    if (open.length > maxDepth)
      throw new Refusal(
        tooDeep(
          open.slice(1).map(({ key }) => key),
          maxDepth,
        ),
      );
    parent = { object, key: 0, floats: [], start: items.length };
    open.push(parent);
  }

  function end(): void {
    const closed = open.pop() as Open;
    const value = closed.object ?? items.splice(closed.start);
    for (const index of closed.floats) floats.add(value, index);
    parent = open.at(-1) as Open;
    add(value);
  }

  try {
    visit(
      plain,
      {
        onObjectBegin: () => begin({}),
        onArrayBegin: () => begin(),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name, offset, length) {
          countOne();
          parent.key = stringAt(name, offset, length);
        },
        onLiteralValue(value, offset, length) {
          countOne();
          if (typeof value === "number") addNumber(value, text.slice(offset, offset + length));
          else add(typeof value === "string" ? stringAt(value, offset, length) : value);
        },
        onError(error, offset, length, line, column) {
          const where = `${line > 0 ? `line ${firstLine + line}, ` : ""}column ${column + 1}`;
          throw new Refusal({
            code: "syntax",
            path: "",
            message: explainSyntaxError(text, error, offset, length, where),
          });
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof Refusal) return { issues: [error.issue] };
    throw error;
  }
  return { value: { json: items[0], floats } };
}

/**
 * A text of the same length in which each valid escape is two plain characters. jsonc-parser builds a string a piece at
 * a time, which takes 30 bytes for each escape.
 */
export function withoutEscapes(text: string): string {
  return text.replace(/(?:\\.[^\\]*){1,4096}/gs, (run) => run.split(ESCAPE).join(BLANK));
}

/** Converting takes quadratic time, so a token past the limit is cut to a length that is still past it. */
function toBigInt(token: string): bigint {
  return BigInt(token.slice(0, MAX_INTEGER_DIGITS + 2));
}
