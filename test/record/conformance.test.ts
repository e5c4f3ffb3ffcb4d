import { describe, expect, test } from "vitest";
import { streamCases } from "../../codegen/fixtures/streams.ts";
import { readRecords } from "../../src/index.ts";
import { checkDocument, readDocument, writeDocument } from "../../src/record/document.ts";
import { contract, stockValidator } from "../support/contract.ts";

describe.each(contract.formats.map(({ id }) => id))("the corpus of %s", async (id) => {
  const { format } = await import(`../../generated/typescript/${id}/format.ts`);
  const { cases, full, minimal } = await import(`../../generated/typescript/${id}/fixtures.ts`);
  const schemaAccepts = stockValidator(id);

  test("has a name of its own for each case", () => {
    const names = cases.map(({ name }) => name);
    expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
  });

  test("has valid examples", () => {
    for (const value of [minimal, full]) expect(checkDocument(format, value)).toEqual({ value });
  });

  test.each(cases.filter(({ valid }) => valid))("takes and keeps $name", ({ text }) => {
    const { value, issues } = readDocument(format, text);
    expect(issues).toBeUndefined();
    expect(readDocument(format, Buffer.from(text))).toEqual({ value });
    expect(readDocument(format, writeDocument(format, value).value)).toEqual({ value });
    expect(schemaAccepts(JSON.parse(text))).toBe(true);
  });

  test.each(cases.filter(({ valid }) => !valid))(
    "refuses $name with one issue",
    ({ text, code, path, schemaValid }) => {
      const { issues } = readDocument(format, text);
      expect(issues).toEqual([
        { code, path: code === "limit" && path === "" ? expect.any(String) : path, message: expect.any(String) },
      ]);
      expect(readDocument(format, Buffer.from(text))).toEqual({ issues });
      if (code === "syntax") expect(() => JSON.parse(text)).toThrow();
      else expect(schemaAccepts(JSON.parse(text))).toBe(schemaValid);
    },
  );
});

test.each(streamCases(contract.current))(
  "a stream of $name is read as its case says",
  async ({ hex, maxBytes, entries }) => {
    const bytes = Buffer.from(hex, "hex");
    for (const chunks of [[bytes], [...bytes].map((byte) => Uint8Array.of(byte))]) {
      const read = [];
      for await (const { line, issues } of readRecords(chunks, { maxBytes })) {
        const cutShort = (entries[read.length]?.cutShort && issues[0].message.includes("cut short")) || undefined;
        read.push({ line, code: issues?.[0].code, cutShort });
      }
      expect(read).toEqual(entries);
    }
  },
);
