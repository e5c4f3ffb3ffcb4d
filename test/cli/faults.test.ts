import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { cli, cliPath, scratchFolder } from "../support/cli.ts";
import { logText, recordLine, result } from "../support/results.ts";

const good = recordLine(result());
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };

test("a gzip that expands to a 1 GB line is refused under a small heap, and later lines are read", () => {
  const filler = gzipSync(Buffer.alloc(2 ** 24, "x"));
  const bomb = Buffer.concat([
    gzipSync('{"a":"'),
    ...new Array(64).fill(filler),
    gzipSync(`"}\n${"[".repeat(1e6)}\n${good}`),
  ]);
  const { stdout } = cli(["validate", "-"], { input: bomb, env: SMALL_HEAP });
  expect(stdout).toMatch(/^<stdin>:1 .*larger than.*\n<stdin>:2 .*levels deep.*\n3 records, 2 invalid\n$/);
});

test("a run report may be larger than a record", () => {
  const report = cli(["report", "-", "--format", "json"], { input: good.repeat(3000) }).stdout;
  expect(cli(["validate", "-", "--max-bytes", "1000"], { input: report }).stdout).toBe("3000 records, 0 invalid\n");
  expect(cli(["validate", "-", "--max-bytes", "100"], { input: good }).stdout).toContain("[limit]");
});

test("a flood of bad lines gives a short output", () => {
  const input = good + "x\n".repeat(200_000);
  const env = { NODE_OPTIONS: "--max-old-space-size=96" };
  const { stdout } = cli(["validate", "-"], { input, env });
  expect(stdout.split("\n")).toHaveLength(103);
  expect(stdout).toContain("and 199900 more issues");
  expect(cli(["report", "-"], { input, env })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^FAIL.{1,1500}199997\n.{1,200}$/s),
  });
});

test.each([
  ["validate", "--format", "json"],
  ["report", "--format", "json"],
])("%s into a closed pipe is quiet and still fails", async (...args) => {
  const cwd = scratchFolder({ "a.jsonl": `${good.repeat(5000)}x\n` });
  const child = spawn(process.execPath, [cliPath, ...args, "a.jsonl"], { cwd });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([status, stderr.join("")]).toEqual([1, ""]);
});

test.each([
  [[]],
  [["nonsense"]],
  [["validate"]],
  [["validate", "missing.jsonl"]],
  [["report", ".", "--format", "pdf"]],
  [["migrate", "a"]],
  [["merge", "a", "--out", "a/b"]],
  [["report", "a", "--out", "."]],
])("the wrong call %j exits 2 with no stack trace", (args) => {
  const { status, stderr } = cli(args, { cwd: scratchFolder({ a: logText([result()]) }) });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^(error|Usage): /);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("every command's help has an example", () => {
  const commands = [
    ...cli(["--help"])
      .stdout.split("Commands:")[1]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  expect(commands).toHaveLength(10);
  for (const name of commands)
    expect(cli([name, "--help"]).stdout).toMatch(new RegExp(`Examples?:[^]*rampart-trace ${name}`));
});

describe.skipIf(process.platform !== "linux")("with the tools of Linux", () => {
  const shell = (script, cwd) =>
    spawnSync("sh", ["-c", script], {
      cwd,
      encoding: "utf8",
      env: { ...process.env, CLI: `${process.execPath} ${cliPath}` },
    });

  test("a write that fails midway leaves the earlier file and nothing else", () => {
    const cwd = scratchFolder({ "gw0.jsonl": logText(new Array(500).fill(result())), out: "earlier" });
    const { status, stderr } = shell("trap '' XFSZ; ulimit -f 8; $CLI merge gw0.jsonl --out out", cwd);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: cannot write out/)]);
    expect([readdirSync(cwd).sort(), readFileSync(join(cwd, "out"), "utf8")]).toEqual([
      ["gw0.jsonl", "out"],
      "earlier",
    ]);
  });

  test("a report that cannot be printed is no pass", () => {
    expect(shell("$CLI report a > /dev/full", scratchFolder({ a: good })).status).toBe(2);
  });

  test.each(["report a --format json", "validate b --max-issues 0", "diff old new --format json"])(
    "the output of %s is not cut short in silence",
    (command) => {
      const schema = (type) =>
        JSON.stringify({ properties: Object.fromEntries([..."abcdefghijklmnop"].map((key) => [key, { type }])) });
      const cwd = scratchFolder({
        a: good.repeat(100),
        b: "x\n".repeat(100),
        old: schema("string"),
        new: schema("null"),
      });
      const { status, stderr } = shell(`ulimit -f 2; $CLI ${command} > out`, cwd);
      expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write to standard output")]);
    },
  );

  test("standard input is not written over, and a file behind standard output is appended to", () => {
    const cwd = scratchFolder({ a: good, summary: "kept\n" });
    expect([shell("$CLI report - --out a < a", cwd).status, readFileSync(join(cwd, "a"), "utf8")]).toEqual([2, good]);
    shell("$CLI report a --out /dev/stdout >> summary", cwd);
    expect(readFileSync(join(cwd, "summary"), "utf8")).toMatch(/^kept\nPASS/);
  });

  test("Ctrl-C leaves no file", async () => {
    const cwd = scratchFolder();
    const child = spawn(process.execPath, [cliPath, "migrate", "-", "--out", "out"], { cwd });
    child.stdin.write(good);
    await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(1), 30_000);
    child.kill("SIGINT");
    expect([await once(child, "exit"), readdirSync(cwd)]).toEqual([[null, "SIGINT"], []]);
  });

  test("a terminal gets progress and colour, a pipe neither, and NO_COLOR no colour", () => {
    const cwd = scratchFolder({ a: good });
    const slow = "(cat a; sleep 3; cat a) | $CLI report -";
    const onTerminal = (command, env) =>
      shell(`env -u NO_COLOR -u FORCE_COLOR -u CI TERM=xterm ${env} script -qec '${command}' /dev/null`, cwd).stdout;
    const shown = onTerminal(slow, "");
    expect(shown).toContain("Read 0 MB");
    expect(shown).toContain("\u001b[32m");
    expect(onTerminal("$CLI report a", "NO_COLOR=1")).toMatch(/^PASS[ -~\r\n]+$/);
    expect(shell(slow, cwd)).toMatchObject({ stdout: expect.stringMatching(/^PASS[ -~\n]+$/), stderr: "" });
  });
});

test("a report keeps no more of a long summary than it shows", () => {
  const input = Array.from({ length: 100 }, (_, index) =>
    recordLine(result("unsafe", { summary: index + "x".repeat(1e6) })),
  );
  const env = { NODE_OPTIONS: "--max-old-space-size=64" };
  for (const format of ["text", "junit", "html"]) {
    expect(cli(["report", "-", "--format", format], { input: input.join(""), env }).status).toBe(1);
  }
});
