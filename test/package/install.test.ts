import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { projectRoot } from "../support/cli.ts";
import { copyProject, shell } from "../support/project.ts";

const home = mkdtempSync(join(tmpdir(), "rampart-trace-package-"));
const [source, consumer] = [join(home, "source"), join(home, "consumer")];
const tarball = () =>
  join(
    home,
    readdirSync(home).find((name) => name.endsWith(".tgz")),
  );

function install(folder, what) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true}');
  shell(`npm install --prefer-offline --no-audit --no-fund "${what}"`, folder);
}

function run(name, code) {
  writeFileSync(join(consumer, name), code);
  return shell(`node ${name}`, consumer).trim();
}

beforeAll(() => {
  copyProject(source);
  shell("npm pack --pack-destination ..", source);
  install(consumer, tarball());
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

test("the tarball holds only what users need, and Vitest is not installed with it", () => {
  const installed = join(consumer, "node_modules/rampart-trace");
  expect(readdirSync(installed).sort()).toEqual([
    "LICENSE",
    "README.md",
    "THIRD-PARTY-NOTICES.md",
    "dist",
    "generated",
    "package.json",
    "schemas",
    "trace-compatibility.json",
  ]);
  expect(readdirSync(join(installed, "generated"))).toEqual(["go", "java", "python", "rust"]);
  expect(readdirSync(join(consumer, "node_modules"))).not.toContain("vitest");
});

test("the command runs, and vendors from the installed files", () => {
  expect(shell(`npx --no rampart-trace validate "${join(projectRoot, "examples/records")}"`, consumer)).toContain(
    "0 invalid",
  );
  for (const language of ["schema", "python", "go", "rust", "java"]) {
    shell(`node node_modules/rampart-trace/dist/cli.js vendor --lang ${language} --out ${language}`, consumer);
    shell(`node "${join(source, "dist/cli.js")}" vendor --lang ${language} --out ${language} --check`, consumer);
  }
});

test("import and require give the same modules, with no code made from strings", () => {
  const code = `
    const { deserializeRecord, serializeRecord, SchemaError } = require("rampart-trace");
    const { fullRecord } = require("rampart-trace/fixtures");
    const names = ["v1", "run", "compat"].map((name) => Object.keys(require("rampart-trace/" + name)).length > 0);
    const { $id } = require("rampart-trace/schemas/trace.v1.schema.json");
    const { status } = deserializeRecord(serializeRecord(fullRecord)).result;
    import("rampart-trace").then((module) => console.log(names.join(), $id, status, module.SchemaError === SchemaError));`;
  expect(run("use.cjs", code)).toBe("true,true,true urn:rampart:trace:v1 safe true");
  expect(shell("node --disallow-code-generation-from-strings use.cjs", consumer)).toContain("safe true");
});

test.each([
  ["use.mts", "--module nodenext"],
  ["use.cts", "--module nodenext"],
  ["use.ts", "--module esnext --moduleResolution bundler"],
])("the types work in %s with %s", (name, flags) => {
  writeFileSync(
    join(consumer, name),
    `import { type HarmCategory, type Result, recordSchema, serializeRecord, traceVersion, validateRecord } from "rampart-trace";
    import { diffSchemas } from "rampart-trace/compat";
    import { fullRecord } from "rampart-trace/fixtures";
    import { summarizeRun } from "rampart-trace/run";
    import type { ResultRecord as Old } from "rampart-trace/v1";

    const result: Result = { status: "safe", summary: "", observability_level: "tool_only", harm_category: "my own" };
    const known: Extract<Result["harm_category"], HarmCategory> = "jailbreak";
    // @ts-expect-error a misspelt field
    const misspelt: Result = { ...result, stratgy: "" };
    // @ts-expect-error a closed enum
    const wrong: Result = { ...result, status: "fine" };
    // @ts-expect-error another major
    const old: Old = fullRecord;
    const checked = validateRecord(JSON.parse(serializeRecord({ version: traceVersion, result })));
    const passed: boolean = !checked.issues && summarizeRun([checked.value.result]).passed;
    console.log(recordSchema["~standard"].vendor, diffSchemas({}, {}).oldRecords);`,
  );
  expect(
    shell(
      `node "${join(projectRoot, "node_modules/typescript/bin/tsc")}" --noEmit --strict ${flags} ${name}`,
      consumer,
    ),
  ).toBe("");
});

test("publint and attw find nothing", () => {
  expect(shell(`npx --no publint run "${tarball()}" --strict`, projectRoot)).toContain("All good");
  // The package is ESM only; Node 20.19 can require it, which attw's CommonJS profiles do not know.
  expect(() => shell(`npx --no attw "${tarball()}" --profile esm-only`, projectRoot)).not.toThrow();
});

test("it installs from a git URL", { timeout: 300_000 }, () => {
  const folder = join(home, "from-git");
  install(folder, `git+${pathToFileURL(source)}`);
  expect(shell("npx --no -- rampart-trace --version", folder)).toMatch(/^\d+\.\d+\.\d+/);
});
