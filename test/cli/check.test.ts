import { join } from "node:path";
import { expect, test } from "vitest";
import { addField, DECLARATION, narrow, published, repositoryAtV2, V2 } from "../compat/gate/repository.ts";
import { cli, scratchFolder } from "../support/cli.ts";

test("the project's own contract matches its declaration", () => {
  expect(cli(["check", "--no-history"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Passed") });
});

test("against v1 it passes, and shows the one reason for v2", async () => {
  const repo = await repositoryAtV2();
  const { status, stdout } = cli(["check", "--base", "HEAD~1"], { cwd: repo.folder });
  expect(status).toBe(0);
  const witnesses = [...stdout.matchAll(/witness: (.*)/g)].map(([, json]) => JSON.parse(json));
  expect(witnesses).toMatchObject([{ version: "rampart.trace.v1", result: { population: { id: "" } } }]);
});

test("a failure exits 1 and says what to do, with annotations only in GitHub Actions", async () => {
  const repo = await repositoryAtV2({ subfolder: "vendor/trace" });
  repo.edit(V2, narrow);
  const plain = cli(["check"], { cwd: repo.folder });
  expect(plain.status).toBe(1);
  expect(plain.stdout).toMatch(/\[undeclared\].*rampart-trace declare.*\[break\].*witness.*rampart-trace cut/s);
  expect(plain.stdout).not.toMatch(/^::/m);

  // A checkout may lie below the workspace, and GitHub wants paths from the repository's root.
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: `${repo.git("rev-parse", "--show-toplevel")}/..` };
  const { stdout } = cli(["check"], { cwd: repo.folder, env });
  expect([...stdout.matchAll(/^::error file=(.*?),/gm)].map(([, file]) => file)).toEqual([
    `vendor/trace/${DECLARATION}`,
    `vendor/trace/${V2}`,
  ]);
  const line = Number(/schema\.json,line=(\d+)/.exec(stdout)?.[1]);
  expect(repo.read(V2).split("\n")[line - 1]).toMatch(/required|pytest_nodeid/);
  expect(stdout).toContain(plain.stdout);
});

test("--history-optional reads the history where there is one", async () => {
  const repo = await repositoryAtV2();
  repo.edit(V2, narrow);
  repo.forge();
  expect(cli(["check", "--history-optional"], { cwd: repo.folder }).status).toBe(1);
  repo.remove(".git");
  expect(cli(["check", "--history-optional"], { cwd: repo.folder })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Only the digests"),
  });
});

test("what cannot be read exits 2, with one message", async () => {
  const repo = await repositoryAtV2();
  repo.edit(V2, addField("producer"));
  for (const [args, options, cause] of [
    [["--base", "nowhere"], { cwd: repo.folder }, '"nowhere" is not a commit'],
    [[], { cwd: repo.folder, env: { PATH: "" } }, "git cannot be run"],
    [[], { cwd: join(repo.folder, "schemas") }, "neither schemas/ nor"],
    [[], { cwd: scratchFolder({ [V2]: published(V2) }) }, "--no-history"],
  ]) {
    const { status, stderr } = cli(["check", ...args], options);
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test("a git hook that sets GIT_DIR does not hide the history of a subfolder", async () => {
  const repo = await repositoryAtV2({ subfolder: "vendor/trace" });
  repo.edit(V2, narrow);
  repo.forge();
  const env = { GIT_DIR: repo.git("rev-parse", "--absolute-git-dir") };
  expect(cli(["check"], { cwd: repo.folder, env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("[break]"),
  });
});
