import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readRun, serializeShutdown } from "../../src/run/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { logText, rawEnvelope, recordLine, result } from "../support/results.ts";

const [safe, unsafe] = [logText([result()]), logText([result("unsafe")])];
const read = (files, options?) => readRun([scratchFolder(files)], options);

test.each([
  ["a banner above its data", { "gw1.txt": `Starting\n${safe}` }],
  ["a truncated gzip", { "gw1.gz": gzipSync(safe).subarray(0, 20) }],
  ["another compression", { "gw1.jsonl.bz2": "BZh9" }],
  ["no content, beside data of its extension", { "gw1.log": safe, "gw2.log": "" }],
])("a file in a folder with %s makes the run incomplete", async (_, files) => {
  const { passed, incompleteReasons, skipped } = await read({ "gw0.jsonl": safe, "notes.md": "# Notes", ...files });
  expect([passed, incompleteReasons.length, skipped]).toEqual([false, 1, [expect.stringContaining("notes.md")]]);
});

test("an empty folder among the logs makes the run incomplete", async () => {
  const folder = scratchFolder({ "shard1/gw0.jsonl": safe });
  mkdirSync(join(folder, "shard2"));
  expect((await readRun([folder])).incompleteReasons).toEqual([expect.stringMatching(/shard2.*empty folder/)]);
});

test("gzip data after zero bytes is not dropped, though padding alone is harmless", async () => {
  const member = gzipSync(recordLine(result()));
  for (const zeros of [Buffer.alloc(1), Buffer.alloc(3_000_000)]) {
    expect(await read({ "a.jsonl.gz": Buffer.concat([member, zeros]) })).toMatchObject({ passed: true });
    expect((await read({ "a.jsonl.gz": Buffer.concat([member, zeros, member]) })).incompleteReasons).toEqual([
      expect.stringContaining("corrupt"),
    ]);
  }
});

test("a copy of a log does not stand in for another worker, but the same name in another folder does", async () => {
  expect(await read({ "gw0.jsonl": safe, "gw0.jsonl.gz": gzipSync(safe) }, { workers: 2 })).toMatchObject({
    passed: false,
  });
  expect(await read({ "a/gw0.jsonl": safe, "b/gw0.jsonl": safe }, { workers: 2 })).toMatchObject({ passed: true });
});

test("workers with one id are told apart by their files", async () => {
  const [open] = safe.split("\n");
  expect((await read({ "a/gw0.jsonl": open, "b/gw0.jsonl": open })).incompleteReasons).toHaveLength(2);
});

test("a stray first line costs no result", async () => {
  expect(await read({ "gw0.jsonl": `{"result":"ok"}\n${unsafe}` })).toMatchObject({
    counts: { unsafe: 1 },
    incompleteReasons: [expect.stringContaining("line 1")],
  });
});

test("a record's unknown keys do not make it a log", async () => {
  const line = recordLine(result()).replace("{", `{"schema":"rampart.xdist.v2","nodeid":"${"x".repeat(5000)}",`);
  expect(await read({ "a.jsonl": line })).toMatchObject({ passed: true });
});

test("a message's other keys are ignored, whatever they hold", async () => {
  const lines = [rawEnvelope([result()]), serializeShutdown(1)].map((line) =>
    line.replace("{", '{"other":[1e400,"\\ud800"],'),
  );
  expect(await read({ "gw0.jsonl": lines.join("\n") })).toMatchObject({ passed: true });
});
