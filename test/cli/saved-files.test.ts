import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fullRecord, traceV2 } from "../../generated/typescript/fixtures.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { logText, recordLine, result } from "../support/results.ts";

const RECORDS = `${JSON.stringify(fullRecord)}\n${recordLine(result("unsafe", { summary: "é語" }))}`;
const LOG = logText([traceV2.full.result, result("unsafe")]);
const values = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

const SAME = {
  "bom/gw0.jsonl": (text) => `\ufeff${text}`,
  "crlf/gw0.jsonl": (text) => text.replaceAll("\n", "\r\n"),
  "blank lines/gw0.jsonl": (text) => `\n${text.replaceAll("\n", "\n \n\n")}`,
  "no final newline/gw0.jsonl": (text) => text.trimEnd(),
  "indented/gw0.json": (text) =>
    values(text)
      .map((value) => JSON.stringify(value, null, 4))
      .join("\r\n"),
  "array/gw0.json": (text) => JSON.stringify(values(text), null, 2),
  "gzip/gw0.jsonl.gz": (text) => gzipSync(text),
  "two gzip members/gw0.jsonl.gz": (text) => Buffer.concat([gzipSync(text.slice(0, 99)), gzipSync(text.slice(99))]),
  "ndjson/gw0.ndjson": (text) => text,
  "upper case/gw0.JSONL": (text) => text,
  "结果 результаты/gw0.jsonl": (text) => text,
};

describe.each([
  ["validate", RECORDS, []],
  ["report", RECORDS, ["--format", "json"]],
  ["merge", LOG, ["--out", "out"]],
  ["migrate", RECORDS, ["--out", "out"]],
])("%s", (command, clean, flags) => {
  function run(name, content) {
    const cwd = scratchFolder({ [name]: content });
    const { status, stdout } = cli([command, name.split("/")[0], ...flags], { cwd });
    return { status, output: flags.includes("--out") ? values(readFileSync(join(cwd, "out"), "utf8")) : stdout };
  }

  test("gives the same result for a file however it was saved", () => {
    const expected = run("clean/gw0.jsonl", clean);
    expect(expected.status).toBe(command === "report" ? 1 : 0);
    for (const [name, save] of Object.entries(SAME)) expect(run(name, save(clean)), name).toEqual(expected);
  });

  const CAUSES = [
    [Buffer.from(`\ufeff${clean}`, "utf16le"), "not UTF-8"],
    [Buffer.from(clean.replace("summary", "é"), "latin1"), "not UTF-8"],
    [clean.slice(0, -20), "cut short"],
    [gzipSync(clean).subarray(0, -30), "gzip file that is truncated"],
    ["", "is empty"],
    [undefined, "empty folder"],
    [`\`\`\`json\n${clean}\`\`\`\n`, "code fence"],
    [`// exported\n${clean}`, "comment"],
    ['{"name": "app", "version": "1.0.0"}', "another kind"],
    [clean.replace('"unsafe"', '"UNSAFE"'), "case and spaces matter"],
    [clean.replace('"confidence":0.5', '"confidence":"0.5"'), "without quotes"],
    [clean.replace("2025-11-18T14:32:09Z", "18.11.2025 14:32"), "ISO 8601"],
  ];

  test("names the cause when it cannot", () => {
    for (const [content, cause] of CAUSES) {
      const cwd = scratchFolder(content === undefined ? {} : { "in/gw0.jsonl": content });
      mkdirSync(join(cwd, "in"), { recursive: true });
      const { status, stdout, stderr } = cli([command, "in", ...flags], { cwd });
      expect([status, stdout + stderr], cause).toEqual([1, expect.stringContaining(cause)]);
    }
  });
});
