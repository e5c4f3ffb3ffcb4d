import { expect, test } from "vitest";
import { DECLARATION, LIMITS, narrow, published, repositoryAtV2, V1, V2 } from "../compat/gate/repository.ts";
import { cli, scratchFolder } from "../support/cli.ts";

const declare = (cwd, ...args) => cli(["declare", "--rationale", "Needed.", "--decision", ...args], { cwd });

test("a break is refused with its witness, and nothing is written", async () => {
  const repo = await repositoryAtV2();
  const before = repo.read(DECLARATION);
  repo.edit(V2, narrow);
  expect(declare(repo.folder, "compatible")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("witness: {"),
  });
  expect(repo.read(DECLARATION)).toBe(before);
});

test("the name that a refusal prints is the one that --waive takes", async () => {
  const repo = await repositoryAtV2();
  repo.edit(LIMITS, (limits) => Object.assign(limits, { max_depth: 10 }));
  const [name] = declare(repo.folder, "compatible").stdout.split(" ");
  expect(declare(repo.folder, "compatible", "--waive", `${name}=Stored depth <= 9.`).status).toBe(0);
  expect(repo.json(DECLARATION).waivers).toMatchObject([{ name, reason: "Stored depth <= 9." }]);
  expect(cli(["check"], { cwd: repo.folder })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("[waived]"),
  });
});

test("a first contract can be declared before there is a repository", () => {
  const folder = scratchFolder({ [V1]: published(V1) });
  expect(declare(folder, "initial").status).toBe(0);
  expect(cli(["check", "--no-history"], { cwd: folder }).status).toBe(0);
});

test("a wrong call exits 2", async () => {
  const { folder } = await repositoryAtV2();
  for (const args of [["fine"], ["compatible", "--waive", "name"], ["compatible", "--base", "nowhere"]]) {
    expect(declare(folder, ...args).status).toBe(2);
  }
});
