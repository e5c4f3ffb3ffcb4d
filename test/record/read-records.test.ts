import fc from "fast-check";
import { expect, test } from "vitest";
import { fullRecord, minimalRecord } from "../../generated/typescript/fixtures.ts";
import { readRecords, serializeRecord } from "../../src/index.ts";
import { arbitraryText } from "../support/arbitrary-record.ts";

const one = serializeRecord(fullRecord);

async function read(stream, options?) {
  const entries = [];
  for await (const entry of readRecords(stream, options)) entries.push(entry);
  return entries;
}

/** Refills one buffer, as a file reader may. */
function* chunks(text, size) {
  const [bytes, buffer] = [Buffer.from(text), Buffer.alloc(size)];
  for (let start = 0; start < bytes.length; start += size) yield buffer.subarray(0, bytes.copy(buffer, 0, start));
}

const outline = async (text, options?) =>
  (await read(chunks(text, 1000), options)).map(({ line, issues }) => `${line} ${issues?.[0].code ?? "ok"}`);

const LAYOUTS = [
  (records) => records.map((record) => JSON.stringify(record)).join("\n"),
  (records) => records.map((record) => `\n \n${JSON.stringify(record)} \n`).join(""),
  (records) => records.map((record) => JSON.stringify(record, null, 2)).join("\n"),
  (records) => records.map((record) => JSON.stringify(record, null, 1).replace(/^ +/gm, "")).join("\n"),
  (records) => JSON.stringify(records),
  (records) => JSON.stringify(records, null, "\t"),
  (records) => `[\n${records.map((record) => JSON.stringify(record)).join(",\n")}\n]\n`,
];

test("every layout gives the same records, however the bytes are chunked", async () => {
  const records = fc.array(
    arbitraryText.map((pytest_nodeid) => ({ ...fullRecord, pytest_nodeid })),
    { maxLength: 4 },
  );
  const size = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 9000 }));
  await fc.assert(
    fc.asyncProperty(
      records,
      fc.constantFrom(...LAYOUTS),
      size,
      fc.boolean(),
      async (values, layout, size, windows) => {
        const text = windows ? `\ufeff${layout(values).replaceAll("\n", "\r\n")}` : layout(values);
        expect((await read(chunks(text, size))).map(({ value }) => value)).toEqual(values);
      },
    ),
    { numRuns: 200 },
  );
});

test("a line torn anywhere costs that line alone", async () => {
  for (let cut = 1; cut < one.length; cut++) {
    expect(await outline(`${one.slice(0, cut)}\n${one}\n${one.slice(0, cut)}\n${one}`)).toEqual([
      "1 syntax",
      "2 ok",
      "3 syntax",
      "4 ok",
    ]);
  }
});

test("an array cut anywhere has an issue", async () => {
  const text = JSON.stringify([minimalRecord, minimalRecord], null, 1);
  for (let cut = 1; cut < text.length; cut++) expect((await outline(text.slice(0, cut))).at(-1)).toMatch("syntax");
});

test.each([
  ["a missing comma", `[\n${one}\n${one}\n]`, ["2 ok", "3 syntax", "3 ok", "4 syntax"]],
  ["a trailing comma", `[${one},]`, ["1 ok", "1 syntax"]],
  ["text after an array", `[${one}] and`, ["1 ok", "1 syntax"]],
  ["two records on a line", `${one}${one}\n${one}`, ["1 syntax", "2 ok"]],
  ["a code fence", `\`\`\`json\n${JSON.stringify(minimalRecord, null, 1)}\n\`\`\``, ["1 syntax", "2 ok", "10 syntax"]],
  ["an array among lines", `${one}\n[${one}]`, ["1 ok", "2 schema"]],
  ["a million levels first", `${"[".repeat(1e6)}\n${one}`, ["1 limit", "2 ok"]],
  ["two bytes", "{}", ["1 unsupported-version"]],
  ["nothing", "", []],
])("%s is not passed over", async (_, text, expected) => {
  expect(await outline(text)).toEqual(expected);
});

test("reading goes on after a line past the size limit", async () => {
  const long = serializeRecord({ ...minimalRecord, pytest_nodeid: "x".repeat(20_000) });
  expect(await outline(`${long}\r\n${one}\r\n${long}`, { maxBytes: long.length - 1 })).toEqual([
    "1 limit",
    "2 ok",
    "3 limit",
  ]);
  expect(await outline(`${long}\r\n${long}\r\n`, { maxBytes: long.length })).toEqual(["1 ok", "2 ok"]);
});

test("a syntax error in an indented record gives its line in the file", async () => {
  const [{ issues }] = await read(chunks('\n\n{\n  "a": 1\n  "b": 2\n}', 7));
  expect(issues[0].message).toContain("line 5, column 3");
});

test("a web stream is read, and cancelled when the reader stops early", async () => {
  let cancelled = false;
  const stream = new ReadableStream({
    pull: (controller) => controller.enqueue(Buffer.from(`${one}\n`)),
    cancel() {
      cancelled = true;
    },
  });
  for await (const { line, value } of readRecords(stream)) {
    expect(value).toEqual(fullRecord);
    if (line === 3) break;
  }
  expect(cancelled).toBe(true);
});

test("a stream of strings is refused with advice", async () => {
  await expect(read([one])).rejects.toThrow(/without an encoding/);
});

test("an indented record torn after any line costs that record alone", async () => {
  const lines = JSON.stringify(fullRecord, null, 2).split("\n");
  for (let kept = 1; kept < lines.length; kept++) {
    expect(await outline([...lines.slice(0, kept), ...lines].join("\r\n"))).toEqual(["1 syntax", `${kept + 1} ok`]);
  }
});

test("a chunk may be any view of bytes", async () => {
  const bytes = new TextEncoder().encode(`??${JSON.stringify(minimalRecord)}\n`);
  const entries = [];
  for await (const entry of readRecords([new DataView(bytes.buffer, 2)] as never)) entries.push(entry);
  expect(entries).toEqual([{ line: 1, value: minimalRecord }]);
});
