// `validate` and `report` on files of records, as whole processes, beside other validators.
import { schemaPath, writeStandalone } from "./ajv.ts";
import { command, compareProcesses, fromRoot, withScratch } from "./processes.ts";
import { type RecordOptions, writeRecords } from "./records.ts";

const MB = 1e6;
const peer = (path: string) => fromRoot(`test/bench/peers/${path}`);

withScratch((file) => {
  const path = file("records.jsonl");
  const validator = writeStandalone(file("validator.cjs"));

  function jobsFor(bytes: number, options: RecordOptions = {}) {
    const prints = `${writeRecords(path, bytes, options)} records, ${options.invalidEvery ? "" : "0 invalid"}`;
    return {
      "`validate`": command(["validate", path], { prints, status: options.invalidEvery ? 1 : 0 }),
      "readline + JSON.parse + standalone Ajv": { args: [peer("readline-ajv.js"), validator, path], prints },
      "ata-validator on 1 MiB chunks": { args: [peer("ata-chunks.js"), schemaPath, path], prints },
    };
  }

  const typical = jobsFor(300 * MB);
  const sourcemeta = peer("node_modules/@sourcemeta/jsonschema/npm/cli.js");
  compareProcesses("Validate 300 MB of 5 KB records", {
    ...typical,
    "Sourcemeta's `jsonschema validate --fast`": {
      args: [sourcemeta, "validate", "--fast", schemaPath, path],
      isLauncher: true,
    },
  });
  compareProcesses("Sum up the same file", {
    "`report`": command(["report", path], { prints: "PASS" }),
    "readline + JSON.parse + standalone Ajv": typical["readline + JSON.parse + standalone Ajv"],
  });

  const huge = file("huge.jsonl");
  const prints = `${writeRecords(huge, 3000 * MB)} records, 0 invalid`;
  const sizes = { "300 MB": typical["`validate`"], "3 GB": command(["validate", huge], { prints }) };
  compareProcesses("`validate` by file size", sizes, 3);

  compareProcesses("Validate 100 MB of 0.4 KB records", jobsFor(100 * MB, { size: "small" }), 3);
  compareProcesses("Validate 300 MB of 200 KB records", jobsFor(300 * MB, { size: "large" }), 3);
  // ata-validator refuses every record that has an integer beyond 64 bits.
  const { "ata-validator on 1 MiB chunks": _, ...able } = jobsFor(300 * MB, { bigIntegers: true });
  compareProcesses("Validate 300 MB, a big integer in each", able, 3);
  compareProcesses("Validate 300 MB, every tenth invalid", jobsFor(300 * MB, { invalidEvery: 10 }), 3);
});
