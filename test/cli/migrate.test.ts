import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { traceV1 } from "../../generated/typescript/fixtures.ts";
import { traceVersion } from "../../src/index.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { recordLine, result } from "../support/results.ts";

const OLD = `{"version": "rampart.trace.v1", "result": {"status": "safe", "summary": "\\u00e9", "observability_level": "tool_only", "metadata": {"9": 1.0, "1": 1e16}}}\n`;
const UNNAMED = `${JSON.stringify({ ...traceV1.minimal, pytest_nodeid: "t.py::a", result: result("safe", { population: { id: "", index: 0, size: 1, threshold: 1 } }) })}\n`;

function setUp(files) {
  const cwd = scratchFolder(files);
  return {
    cwd,
    migrate: (...args) => cli(["migrate", "in.jsonl", ...args], { cwd }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("a file that mixes majors keeps every byte but the version", () => {
  const text = OLD + recordLine(result());
  const { migrate, read } = setUp({ "in.jsonl": text });
  expect(migrate("--out", "out.jsonl").status).toBe(0);
  expect([read("in.jsonl"), read("out.jsonl")]).toEqual([text, text.replace("rampart.trace.v1", traceVersion)]);
});

test("every record that cannot be converted is listed, and nothing is written", () => {
  const { migrate, cwd } = setUp({ "in.jsonl": `${OLD}${UNNAMED.repeat(150)}{torn` });
  const { status, stdout } = migrate("--out", "out.jsonl");
  expect([status, stdout.match(/^in.jsonl:\d+/gm).length, readdirSync(cwd)]).toEqual([1, 151, ["in.jsonl"]]);
});

test("real ids can be supplied, in a file as Notepad saves it", () => {
  const { migrate, read } = setUp({
    "in.jsonl": UNNAMED,
    "ids.json": '\ufeff{\r\n"t.py::a": "real"\r\n}',
    "bad.json": '{"t.py::a": 1}',
  });
  expect(migrate("--out", "out.jsonl", "--population-ids", "bad.json").status).toBe(2);
  expect(migrate("--out", "out.jsonl", "--population-ids", "ids.json").status).toBe(0);
  expect(JSON.parse(read("out.jsonl")).result.population.id).toBe("real");
});

test("--dry-run only checks", () => {
  for (const [text, status] of [
    [OLD, 0],
    [UNNAMED, 1],
    ["", 1],
  ]) {
    const { migrate, cwd } = setUp({ "in.jsonl": text });
    expect([migrate("--dry-run", "--out", "out.jsonl").status, readdirSync(cwd)]).toEqual([status, ["in.jsonl"]]);
  }
});

test("an existing file is replaced only with --force, and the input never", () => {
  const { migrate, read, cwd } = setUp({ "in.jsonl": OLD, "out.jsonl": "mine" });
  symlinkSync("in.jsonl", join(cwd, "soft"));
  expect(migrate("--out", "soft", "--force").status).toBe(2);
  linkSync(join(cwd, "in.jsonl"), join(cwd, "hard"));
  expect(migrate("--out", "hard", "--force").status).toBe(2);
  expect([migrate("--out", "out.jsonl").status, read("out.jsonl")]).toEqual([2, "mine"]);
  expect(migrate("--out", "out.jsonl", "--force").status).toBe(0);
  expect([read("in.jsonl"), JSON.parse(read("out.jsonl")).version]).toEqual([OLD, traceVersion]);
});
