import { visit } from "jsonc-parser";
import { MAX_INTEGER_DIGITS } from "../../generated/typescript/limits.ts";
import type { Floats } from "./format.ts";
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
  const floats: Floats = new Map();
  const outermost: unknown[] = [];
  const open: (unknown[] | JsonObject)[] = [];
  let parent: unknown[] | JsonObject = outermost;
  let key = "";
  let count = 0;
  const keysAbove: (string | number)[] = [];
  const nextKey = (): string | number => (Array.isArray(parent) ? parent.length : key);
  const plain = withoutEscapes(text);
  const stringAt = (found: string, offset: number, length: number): string =>
    length < SLICED_LENGTH && !found.includes(BLANK) ? found : JSON.parse(text.slice(offset, offset + length));

  function countOne(): void {
    if (++count > maxValues) throw new Refusal(tooMany(maxValues));
  }

  function add(value: unknown): void {
    countOne();
    if (Array.isArray(parent)) parent.push(value);
    else {
      floats.get(parent)?.delete(key); // Of repeated keys the last wins.
      setOwn(parent, key, value);
    }
  }

  function addNumber(value: number, token: string): void {
    const isFloat = /[.eE]/.test(token);
    const place = nextKey();
    add(isFloat || Number.isSafeInteger(value) ? value : toBigInt(token));
    if (isFloat && Number.isInteger(value)) noteFloat(floats, parent, place);
  }

  function begin(container: unknown[] | JsonObject): void {
    keysAbove[open.length] = nextKey();
    if (open.length === maxDepth) throw new Refusal(tooDeep(keysAbove.slice(1), maxDepth));
    add(container);
    open.push(parent);
    parent = container;
  }

  function end(): void {
    parent = open.pop() ?? outermost;
  }

  try {
    visit(
      plain,
      {
        onObjectBegin: () => begin({}),
        onArrayBegin: () => begin([]),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name, offset, length) {
          countOne();
          key = stringAt(name, offset, length);
        },
        onLiteralValue(value, offset, length) {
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
  return { value: { json: outermost[0], floats } };
}

export function noteFloat(floats: Floats, container: object, key: string | number): void {
  floats.set(container, (floats.get(container) ?? new Set()).add(key));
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
