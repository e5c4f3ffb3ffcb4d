import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { conformanceCases, reportV1, traceV1 } from "../../generated/typescript/fixtures.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { logText, recordLine, result } from "../support/results.ts";

const good = recordLine(result());
const validate = (files, ...args) => cli(["validate", ...args], { cwd: scratchFolder(files) });

test("gives each case of the corpus its verdict, on its line", () => {
  const rows = conformanceCases.filter(({ text }) => text.trim() !== "" && !text.includes("\n"));
  const { status, stdout } = validate(
    { "a.jsonl": rows.map(({ text }) => text).join("\n") },
    "--format",
    "json",
    "a.jsonl",
  );
  const printed = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const expected = rows.flatMap(({ valid, code }, index) => (valid ? [] : { file: "a.jsonl", line: index + 1, code }));
  expect(printed).toMatchObject([...expected, { records: rows.length, invalid: expected.length }]);
  expect(status).toBe(1);
});

test("prints file, line, pointer, message and code", () => {
  const bad = recordLine(result("safe", { population: { id: "", index: 0, size: 1, threshold: 1 } }));
  expect(cli(["validate", "-"], { input: good + bad })).toEqual({
    status: 1,
    stdout: "<stdin>:2  /result/population/id  must not be empty  [schema]\n2 records, 1 invalid\n",
    stderr: "",
  });
});

test("tells records, logs and reports apart by content, also those of an empty run", () => {
  const files = { "a.json": logText([result()]), "b/c.jsonl": JSON.stringify(reportV1.full, null, 2), d: good };
  const empty = { "e.jsonl": logText([]), "f.json": JSON.stringify(reportV1.minimal) };
  expect(validate({ ...files, ...empty }, ".")).toEqual({ status: 0, stdout: "3 records, 0 invalid\n", stderr: "" });
});

test("a log without its shutdown message is invalid", () => {
  expect(validate({ "gw0.jsonl": logText([result()]).split("\n")[0] }, ".")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("shutdown"),
  });
});

test("--major chooses the version", () => {
  const files = { "old.jsonl": JSON.stringify(traceV1.full) };
  expect(validate(files, ".")).toMatchObject({ status: 1, stdout: expect.stringContaining("rampart-trace migrate") });
  expect(validate(files, "--major", "1", ".").status).toBe(0);
  expect(validate(files, "--major", "99", ".").status).toBe(2);
});

test("a folder is read once through links and loops, and what is skipped is named", () => {
  const cwd = scratchFolder({ "in/a.jsonl": good, "in/README.md": "# Notes", "in/._a.jsonl": "\0\u0005" });
  symlinkSync(join(cwd, "in"), join(cwd, "in/loop"), "junction");
  const { status, stdout, stderr } = cli(["validate", "in", "./in/a.jsonl", "in/loop"], { cwd });
  expect([status, stdout]).toEqual([0, "1 record, 0 invalid\n"]);
  expect(stderr).toMatch(/skipped in.README.md/);
});

test("hostile keys and file names stay inert", () => {
  const bad = recordLine(result("safe", { metadata: { "\u001b[2J\n::error::\u202e": "\ud800" } }));
  for (const format of ["text", "json"]) {
    const { stdout } = validate({ "##[error]\u202e.jsonl": bad }, "--format", format, ".");
    expect(stdout).toMatch(/^[ -~]+lone-surrogate[ -~]+\n[ -~]+\n$/);
    expect(stdout).not.toContain("##[");
  }
});
