import { visit } from "jsonc-parser";
import { MAX_INTEGER_DIGITS } from "../../generated/typescript/limits.ts";
import type { Floats } from "./format.ts";
import type { Checked, Issue } from "./issue.ts";
import { type JsonObject, setOwn } from "./json-object.ts";
import { tooDeep } from "./json-rules.ts";
import { explainSyntaxError } from "./syntax-message.ts";

export interface ParsedJson {
  /** As from JSON.parse, except that an integer too large for a number is a bigint. */
  json: unknown;
  floats: Floats;
}

/** From this length V8 makes a piece of a text a view of it, and whoever kept the piece would keep the whole text. */
const SLICED_LENGTH = 13;

/** Ends the parse. It is no Error, whose stack trace would cost more than a bad line takes to read. */
class Refusal {
  readonly issue: Issue;
  constructor(issue: Issue) {
    this.issue = issue;
  }
}

/** Parses RFC 8259 JSON and keeps what JSON.parse loses. `firstLine` is where the text starts in its file. */
export function parseJson(text: string, maxDepth: number, firstLine = 1): Checked<ParsedJson> {
  const floats: Floats = new Map();
  const outermost: unknown[] = [];
  const open: (unknown[] | JsonObject)[] = [];
  let parent: unknown[] | JsonObject = outermost;
  let key = "";

  function add(value: unknown): void {
    if (Array.isArray(parent)) parent.push(value);
    else {
      floats.get(parent)?.delete(key); // Of repeated keys the last wins.
      setOwn(parent, key, value);
    }
  }

  function addNumber(value: number, token: string): void {
    const isFloat = /[.eE]/.test(token);
    add(isFloat || Number.isSafeInteger(value) ? value : toBigInt(token));
    if (!isFloat || !Number.isInteger(value)) return;
    const keys = floats.get(parent) ?? new Set();
    floats.set(parent, keys.add(Array.isArray(parent) ? parent.length - 1 : key));
  }

  function begin(container: unknown[] | JsonObject, path: () => (string | number)[]): void {
    if (open.length === maxDepth) throw new Refusal(tooDeep(path(), maxDepth));
    add(container);
    open.push(parent);
    parent = container;
  }

  function end(): void {
    parent = open.pop() ?? outermost;
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, _line, _column, path) => begin({}, path),
        onArrayBegin: (_offset, _length, _line, _column, path) => begin([], path),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name) {
          key = name;
        },
        onLiteralValue(value, offset, length) {
          if (typeof value === "number") addNumber(value, text.slice(offset, offset + length));
          else if (value?.length >= SLICED_LENGTH) add(JSON.parse(text.slice(offset, offset + length)));
          else add(value);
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

/** Converting takes quadratic time, so a token past the limit is cut to a length that is still past it. */
function toBigInt(token: string): bigint {
  return BigInt(token.slice(0, MAX_INTEGER_DIGITS + 2));
}
