// The commands beside the script that a user would write instead, and beside other validators, on two shapes of record.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { schemaPath, writeStandalone } from "./ajv.ts";
import { duration, interleaved, median, printTable } from "./compare.ts";
import { command, fromRoot, type Job, run, withScratch } from "./processes.ts";
import { recordLines, type Size, writeLogs, writeRecords } from "./records.ts";

const BYTES = 300e6;
const FILES = 10_000;
const ROUNDS = 5;
const peer = (path: string) => fromRoot(`test/bench/peers/${path}`);

/** Writes the inputs, and gives each of our jobs with its peers. */
function contests(size: Size, file: (name: string) => string): [string, Job, Record<string, Job>][] {
  const [records, flawed, old, logs, many, out] = ["new.jsonl", "flawed.jsonl", "old.jsonl", "logs", "many", "out"].map(
    file,
  );
  const count = writeRecords(records, BYTES, { size });
  writeRecords(flawed, BYTES, { size, invalidEvery: 10 });
  writeRecords(old, BYTES, { size, major: 1 });
  writeLogs(logs, BYTES, { size });
  mkdirSync(many);
  for (const [index, line] of recordLines(FILES, { size }).entries())
    writeFileSync(`${many}/${index}.jsonl`, `${line}\n`);

  const script = (job: string, schema: string, path: string, prints = ", 0 invalid"): Job => ({
    args: [peer("plain.js"), job, writeStandalone(schema, file(`${schema}.cjs`)), path, out],
    prints,
  });
  const ata = (path: string): Job => ({
    args: [peer("ata-chunks.js"), schemaPath("trace.v2"), path],
    prints: " records",
  });
  const sourcemeta = peer("node_modules/@sourcemeta/jsonschema/npm/cli.js");
  return [
    [
      "`validate`",
      command(["validate", records], { prints: `${count} records, 0 invalid` }),
      {
        script: script("validate", "trace.v2", records),
        "ata-validator": ata(records),
        Sourcemeta: { args: [sourcemeta, "validate", "--fast", schemaPath("trace.v2"), records] },
      },
    ],
    [
      "`validate`, every tenth invalid",
      command(["validate", flawed], { status: 1 }),
      { script: script("validate", "trace.v2", flawed, "0 records"), "ata-validator": ata(flawed) },
    ],
    [
      "`validate`, 10,000 files",
      command(["validate", many]),
      { script: script("validate", "trace.v2", many), "script with readFileSync": script("small", "trace.v2", many) },
    ],
    ["`report`, records", command(["report", records]), { script: script("report", "trace.v2", records) }],
    ["`report`, worker logs", command(["report", logs]), { script: script("report", "xdist.v2", logs) }],
    ["`merge`", command(["merge", logs, "--out", out]), { script: script("merge", "xdist.v2", logs) }],
    [
      "`report --format json`, worker logs",
      command(["report", logs, "--format", "json", "--out", out]),
      { "merging script": script("merge", "xdist.v2", logs) },
    ],
    ["`migrate`", command(["migrate", old, "--out", out]), { script: script("migrate", "trace.v1", old) }],
  ];
}

const rows = new Map<string, string[]>();
for (const size of ["typical", "dense"] as const) {
  withScratch((file) => {
    for (const [name, ours, peers] of contests(size, file)) {
      const times = interleaved({ ours, ...peers }, ROUNDS, (job) => {
        rmSync(file("out"), { force: true });
        return run(job).ms;
      });
      const own = median(times.get("ours"));
      for (const other of Object.keys(peers)) {
        const ratio = `${(median(times.get(other)) / own).toFixed(1)}x`;
        rows.set(name + other, [...(rows.get(name + other) ?? [name, other]), duration(own), ratio]);
      }
    }
  });
}
printTable([["Command", "Peer", "Prose: time", "Ratio", "Dense: time", "Ratio"], ...rows.values()]);
