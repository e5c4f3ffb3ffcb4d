import { deepStrictEqual } from "node:assert";
import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { transitionsOf } from "../../codegen/scanner/pattern.ts";
import { format } from "../../generated/typescript/current/trace.ts";
import { findIssues, readDocument } from "../../src/record/document.ts";
import { readRecords } from "../../src/record/read-records.ts";
import { automaton, scanMatch } from "../../src/record/scan/automaton.ts";
import { attempt } from "../../src/record/scan/defer.ts";
import { isCertainlyValid } from "../../src/record/scan/fast-path.ts";
import { load } from "../../src/record/scan/input.ts";
import { scanString } from "../../src/record/scan/strings.ts";
import { stringifyExact } from "../../src/record/stringify-exact.ts";
import { pythonJson, recordLines } from "../bench/records.ts";
import { arbitraryOf } from "../support/arbitrary-record.ts";
import { contract } from "../support/contract.ts";
import { readExactly } from "../support/exact-path.ts";
import { scannedFormats } from "./scanner-formats.ts";

const [typical] = recordLines(1, { bigIntegers: true });
const withMetadata = (json: string) =>
  recordLines(1, { size: "small" })[0].replace('"metadata": {}', `"metadata": ${json}`);

function reversed(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(reversed);
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, member]) => [key, reversed(member)]),
  );
}

describe("the fast path", () => {
  test.each(scannedFormats.filter(({ model }) => contract.formats.includes(model)))(
    "takes valid documents of $id in any key order, spacing and escaping",
    ({ model, format }) => {
      const spaced = (text: string) => text.replace(/"(?:[^"\\]|\\.)*"|[[\]{},:]/g, " \t$&\r\n");
      fc.assert(
        fc.property(arbitraryOf(model.root), (value) => {
          for (const text of [pythonJson(value), stringifyExact(reversed(value)), spaced(stringifyExact(value))]) {
            expect(isCertainlyValid(format, text, Infinity)).toBe(true);
            deepStrictEqual(readDocument(format, Buffer.from(text)), readExactly(format, text));
          }
        }),
        { numRuns: 40 },
      );
    },
  );

  test("builds nothing but the value: the validator is not called", () => {
    const scanOnly = { ...format, validate: () => expect.unreachable() };
    expect(findIssues(scanOnly, typical)).toBeUndefined();
    expect(readDocument(scanOnly, typical).value.result.metadata.trace_id).toBe(2n ** 64n);
  });

  test("leaves to the exact path what it defers on", () => {
    const escapedKey = typical.replace('"status"', '"st\\u0061tus"');
    expect(isCertainlyValid(format, escapedKey, Infinity)).toBe(false);
    expect(findIssues(format, escapedKey)).toBeUndefined();
    expect(findIssues(format, typical.replace('"safe"', '"fine"'))).toMatchObject([{ path: "/result/status" }]);
    expect(findIssues(format, withMetadata('{"a": "\ud800"}'))).toMatchObject([{ code: "lone-surrogate" }]);
  });

  test("keeps to the format's depth and the size in bytes", () => {
    const text = withMetadata('{"a": ["語"]}');
    const bytes = Buffer.byteLength(text);
    expect([3, 4].map((maxDepth) => isCertainlyValid({ ...format, maxDepth }, text, bytes))).toEqual([false, true]);
    expect(isCertainlyValid(format, text, bytes - 1)).toBe(false);
  });

  test("takes a document larger than its shared buffer", () => {
    const text = withMetadata(`{"a": "${"é".repeat(3e6)}", "b": -18446744073709551617}`);
    for (const input of [text, Buffer.from(text)]) {
      expect(isCertainlyValid(format, input, Infinity)).toBe(true);
      expect(readDocument(format, input).value.result.metadata.b).toBe(-(2n ** 64n) - 1n);
    }
  });

  test("reads the same wherever a chunk ends", async () => {
    const lines = [withMetadata('{"é": "😀\\ud83d\\ude00"}'), withMetadata("1"), withMetadata('{"n": 1e400}')];
    const expected = lines.map((text, index) => ({ line: index + 1, ...readExactly(format, text) }));
    const bytes = Buffer.from(lines.join("\r\n"));
    for (let cut = 0; cut <= bytes.length; cut++) {
      const entries = [];
      for await (const entry of readRecords([bytes.subarray(0, cut), bytes.subarray(cut)])) entries.push(entry);
      expect(entries).toEqual(expected);
    }
  });
});

test("a string is taken exactly when it is UTF-8", () => {
  const tails = [0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0];
  const sequences = tails.flatMap((a) => [0x41, 0x80, 0xbf, 0xc2].flatMap((b) => [0x41, 0x80].map((c) => [a, b, c])));
  for (let lead = 0x80; lead <= 0xff; lead++) {
    const texts = sequences.map((tail) => Buffer.from([0x22, lead, ...tail, 0x22]));
    expect(texts.filter((bytes) => load(bytes) === attempt(scanString, 0, 0))).toEqual(texts.filter(isUtf8));
  }
});

describe("a pattern's automaton", () => {
  function matcher(source: string) {
    const { transitions, finalStates } = transitionsOf(source);
    const table = automaton(transitions, finalStates);
    return (text: string) => load(JSON.stringify(text)) === scanMatch(0, table);
  }

  test("matches what the regular expression does", () => {
    const quantifier = fc.constantFrom("", "", "?", "*", "+", "{2}", "{0,2}", "{1,}");
    const { sequence } = fc.letrec((tie) => ({
      atom: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom("a", "1", ".", "\\.", "\\d", "[^a]", "[a.]"),
        fc.array(tie("sequence"), { minLength: 1, maxLength: 2 }).map((list) => `(?:${list.join("|")})`),
      ),
      sequence: fc.array(fc.tuple(tie("atom"), quantifier), { maxLength: 3 }).map((parts) => parts.flat().join("")),
    }));
    const texts = fc.array(fc.string({ unit: fc.constantFrom(..."a1."), maxLength: 4 }), {
      minLength: 30,
      maxLength: 30,
    });
    fc.assert(
      fc.property(sequence, texts, (body, texts) => {
        const source = `^${body}$`;
        fc.pre(transitionsOf(source) !== undefined);
        expect(texts.filter(matcher(source))).toEqual(texts.filter((text) => new RegExp(source, "u").test(text)));
      }),
    );
  });

  test.each([
    "a",
    "^a",
    "a$",
    "^a|b$",
    "^a\\$",
    "^(?=a).$",
    "^(a)\\1$",
    "^a+?$",
    "^\\ba$",
    "^\\u0061$",
    "^a{100}$",
    "^.*a.{9}$",
  ])("is not made for %s", (source) => expect(transitionsOf(source)).toBeUndefined());
});
