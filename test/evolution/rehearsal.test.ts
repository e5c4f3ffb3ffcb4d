import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.ts";
import { contract } from "../support/contract.ts";
import { cleanEnv, commitAll, copyProject, git, shell } from "../support/project.ts";

const { id, major } = contract.current;
const next = `trace.v${major + 1}`;

/** A scratch copy of this repository, and what a maintainer does in it. */
function checkout() {
  const cwd = scratchFolder();
  copyProject(cwd);
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  return {
    cwd,
    read,
    edit(format, change) {
      const schema = JSON.parse(read(`schemas/${format}.schema.json`));
      change(schema.$defs);
      writeFileSync(join(cwd, `schemas/${format}.schema.json`), `${JSON.stringify(schema, null, 2)}\n`);
    },
    declare: (decision, ...flags) =>
      cli(["declare", "--decision", decision, "--rationale", "A rehearsal.", ...flags], { cwd }),
    /** What changed outside the generated folders. */
    handEdits: () =>
      git(cwd, "status", "--porcelain", "--", ":!generated", ":!docs/reference")
        .match(/(?<=^...).*/gm)
        .sort(),
    evaluate(code) {
      const { stdout, stderr } = spawnSync("node", ["--import", "tsx", "--input-type=module"], {
        cwd,
        input: code,
        encoding: "utf8",
        env: cleanEnv,
      });
      return (stdout + stderr).trim();
    },
  };
}

describe("evolution", { timeout: 400_000 }, () => {
  test("an optional field reaches everything, with no hand-written file changed", () => {
    const { cwd, read, edit, declare, handEdits, evaluate } = checkout();
    edit(id, ({ ToolCall }) => {
      ToolCall.properties.retry_count = {
        description: "How often it was retried. Absent means not recorded.",
        type: "integer",
        minimum: 0,
      };
    });
    expect(() => shell("npm run generate -- --check", cwd)).toThrow(/types.ts is stale.*npm run generate/s);
    // The generator must not depend on its own output.
    rmSync(join(cwd, "generated"), { recursive: true });
    shell("npm run generate", cwd);
    expect(declare("compatible").status).toBe(0);
    expect(cli(["check"], { cwd }).status).toBe(0);
    expect(handEdits()).toEqual([`schemas/${id}.schema.json`, "trace-compatibility.json"]);

    expect(read(`generated/typescript/${id}/types.ts`)).toMatch(/How often it was retried[^;]*retry_count\?: number/);
    expect(read(`docs/reference/${id}.md`)).toContain("| `retry_count` | integer (minimum 0) |");
    const sources = { python: "*.py", go: "*.go", rust: "*.rs", java: "*.java" };
    for (const [language, files] of Object.entries(sources)) {
      expect(git(cwd, "grep", "-l", "retry_count", "--", `generated/${language}/${files}`)).not.toBe("");
    }
    const verdicts = evaluate(`
      import { conformanceCases } from "./generated/typescript/fixtures.ts";
      import { currentFormat } from "./generated/typescript/traces.ts";
      import { readExactly } from "./src/record/document.ts";
      import { isCertainlyValid } from "./src/record/scan/fast-path.ts";
      for (const value of ["0", "-1", "0.0"]) {
        const { text } = conformanceCases.find(({ name }) => name === "ToolCall.retry_count: " + value);
        console.log(isCertainlyValid(currentFormat, text, 1e6), readExactly(currentFormat, text).issues?.[0].code);
      }`);
    expect(verdicts).toBe("true undefined\nfalse schema\nfalse integer-notation");
  });

  test("a narrowed field is refused with its record, and passes as the next major", () => {
    const { cwd, read, edit, declare, handEdits, evaluate } = checkout();
    const narrow = ({ Result }) => Object.assign(Result.properties.summary, { minLength: 1 });
    edit(id, narrow);
    const refusal = declare("compatible");
    expect([refusal.status, refusal.stdout + refusal.stderr]).toEqual([
      1,
      expect.stringMatching(/witness: .*"summary":""/),
    ]);
    git(cwd, "checkout", "schemas");

    const { stdout: advice } = cli(["cut"], { cwd });
    for (const named of ["xdist.v2", "report.v1"]) expect(advice).toContain(named);
    edit(next, narrow);
    expect(shell("npm run generate", cwd)).toContain("src/record/migrate-steps.ts");
    expect(
      declare("new-major", "--migration-note", "Set the new version, and give each result a summary.").status,
    ).toBe(0);
    expect(handEdits()).toEqual([
      `schemas/${next}.rules.json`,
      `schemas/${next}.schema.json`,
      "trace-compatibility.json",
    ]);
    commitAll(cwd);
    expect(cli(["check"], { cwd }).status).toBe(0);
    for (const [name, text] of Object.entries(contract.files))
      expect(read(`schemas/${name}`).replaceAll("\r\n", "\n")).toBe(text);

    shell("npm run typecheck", cwd);
    shell("npm run build", cwd);
    const outcome = evaluate(`
      import { deserializeRecord, migrateRecord, serializeRecord, validateRecord } from "rampart-trace";
      import { fullRecord, traceV1 } from "rampart-trace/fixtures";
      import { traceVersion as previous } from "rampart-trace/v${major}";
      const empty = { ...fullRecord, result: { ...fullRecord.result, summary: "" } };
      console.log(deserializeRecord(serializeRecord(fullRecord)).version, migrateRecord(traceV1.full).version, previous);
      console.log(validateRecord(empty).issues[0].path);`);
    expect(outcome).toBe(`rampart.${next} rampart.${next} rampart.${id}\n/result/summary`);

    // Workers still send the earlier major, and their results become records of the new one.
    shell("npm run example", cwd);
    shell("node dist/cli.js merge examples/agent/rampart-logs --out merged.jsonl", cwd);
    expect(read("merged.jsonl")).toContain(`rampart.${next}`);
    expect(shell("node dist/cli.js report merged.jsonl", cwd)).toMatch(/^PASS/);
  });

  test("a checkout with CRLF line ends starts, and ends with the example's report", () => {
    const { cwd } = checkout();
    git(cwd, "config", "core.autocrlf", "true");
    for (const file of git(cwd, "ls-files", "-z").split("\0").filter(Boolean)) rmSync(join(cwd, file));
    git(cwd, "checkout", ".");
    expect(readFileSync(join(cwd, "schemas/limits.json"), "utf8")).toContain("\r\n");
    const output = shell("npm start", cwd);
    expect(output).toContain("(0 changed)");
    expect(output).toMatch(
      /\nPASS {2}\d+ results[\s\S]*Run with no id, commit [0-9a-f]{12}, started [\s\S]*needs 90%\s*$/,
    );
    expect(git(cwd, "status", "--porcelain")).toBe("");
  });
});
