import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { UsageError } from "../../../src/compat/index.ts";
import { scratchFolder } from "../../support/cli.ts";
import {
  addField,
  codes,
  contractIn,
  DECLARATION,
  emptyRepository,
  NOTE,
  narrow,
  published,
  repositoryAtV2,
  V1,
  V2,
  V2_RULES,
  V3,
} from "./repository.ts";

async function publishField(repo, name, file = V2) {
  repo.edit(file, addField(name));
  await repo.publish();
}

function copyContract(from, to) {
  for (const path of ["schemas", DECLARATION])
    cpSync(join(from.folder, path), join(to.folder, path), { recursive: true });
}

describe("the default base", () => {
  test("is the latest commit with another contract, so a committed break does not pass", async () => {
    const repo = await repositoryAtV2();
    const base = repo.head();
    repo.edit(V2, narrow);
    repo.forge();
    repo.commit();
    repo.write("README.md", "Unrelated.");
    repo.commit();
    expect(repo.check().bases).toEqual([base]);
    expect(codes(repo.check())).toEqual(["break"]);
  });

  test("is never an undeclared commit, so a break cannot pass in two steps", async () => {
    const repo = await repositoryAtV2();
    repo.edit(V2, narrow);
    repo.commit();
    expect(codes(await repo.declare())).toEqual(["break"]);
    repo.edit(V2, addField("producer"));
    expect(codes(await repo.declare())).toEqual(["break"]);
    repo.forge();
    for (const base of [undefined, "HEAD"]) expect(codes(repo.check({ base }))).toEqual(["break"]);
  });

  test("lets a draft be reworked before it is declared, unless the draft is named as the base", async () => {
    const repo = await repositoryAtV2();
    repo.edit(V2, addField("prodcuer"));
    repo.commit();
    repo.edit(V2, (schema) => delete schema.properties.prodcuer);
    await publishField(repo, "producer");
    expect(repo.check().problems).toEqual([]);
    expect(codes(repo.check({ base: "HEAD~1" }))).toContain("break");
  });

  test("lets a break be reverted, but not a published field", async () => {
    const repo = await repositoryAtV2();
    repo.edit(V2, narrow);
    repo.forge();
    repo.commit();
    repo.git("revert", "--no-edit", "HEAD");
    expect(repo.check().problems).toEqual([]);
    await publishField(repo, "producer");
    repo.git("revert", "--no-edit", "HEAD");
    expect(codes(repo.check())).toEqual(["break", "stale-declaration"]);
  });

  test("is on both sides of a merge, so neither side's field can be dropped", async () => {
    const repo = await repositoryAtV2();
    repo.git("branch", "side");
    await publishField(repo, "ours");
    repo.git("switch", "-q", "side");
    await publishField(repo, "theirs");
    repo.git("switch", "-q", "main");
    repo.git("merge", "--no-commit", "-s", "ours", "side");
    await publishField(repo, "third");
    expect(repo.check().bases).toHaveLength(2);
    expect(codes(repo.check())).toEqual(["break"]);
    repo.edit(V2, addField("theirs"));
    await repo.publish();
    for (const base of [undefined, "side", "HEAD~2"]) expect(repo.check({ base }).problems).toEqual([]);
  });
});

describe("a named base", () => {
  test("may be many declarations and majors back", async () => {
    const repo = await repositoryAtV2();
    repo.git("tag", "-a", "-m", "Release", "v0.1.0", "HEAD~1");
    await publishField(repo, "first");
    await repo.cut();
    repo.edit(V3, narrow);
    await repo.publish("new-major", { migrationNote: NOTE });
    await publishField(repo, "second", V3);
    const result = repo.check({ base: "v0.1.0" });
    expect(result.problems).toEqual([]);
    expect(result.newMajors.map(({ version, reasons }) => [version, reasons.length])).toEqual([
      ["rampart.trace.v2", 1],
      ["rampart.trace.v3", 1],
    ]);
  });

  test("shows a break that a later, honest declaration hides from the default base", async () => {
    const repo = await repositoryAtV2();
    repo.edit(V2, narrow);
    repo.forge();
    repo.commit();
    await publishField(repo, "producer");
    expect(codes(repo.check({ base: "HEAD~2" }))).toEqual(["break"]);
  });

  test("that has moved on makes the declaration stale", async () => {
    const repo = await repositoryAtV2();
    repo.git("branch", "side");
    repo.edit(V2, (schema) => Object.assign(schema, { description: "Reworded." }));
    await repo.publish();
    repo.git("switch", "-q", "side");
    await publishField(repo, "producer");
    expect(codes(repo.check({ base: "main" }))).toEqual(["stale-declaration"]);
    await repo.publish("compatible", { base: "main" });
    expect(repo.check({ base: "main" }).problems).toEqual([]);
  });

  test.each(["nowhere", "", "--all", "HEAD:schemas", "HEAD~1..HEAD", "0".repeat(40)])(
    "%j cannot be read",
    async (base) => {
      const repo = await repositoryAtV2();
      expect(() => repo.check({ base })).toThrow(UsageError);
    },
  );
});

test("a squash merge may hide declarations, a cut among them", async () => {
  const repo = await repositoryAtV2();
  repo.git("switch", "-qc", "side");
  await publishField(repo, "first");
  await repo.cut();
  await repo.publish("new-major", { migrationNote: NOTE });
  await publishField(repo, "second", V3);
  repo.git("switch", "-q", "main");
  repo.git("merge", "--squash", "side");
  repo.commit();
  repo.git("branch", "-D", "side");
  for (const base of [undefined, "HEAD~1"]) expect(repo.check({ base }).problems).toEqual([]);
});

describe("a repository", () => {
  test.each([{ subfolder: "third party/[é]" }, { initOptions: ["--object-format=sha256"] }])(
    "with %j is read like any other",
    async (options) => {
      const repo = await repositoryAtV2(options);
      expect(repo.check().newMajors).toHaveLength(1);
      repo.write(V1, `${repo.read(V1)} `);
      repo.forge();
      repo.commit();
      expect(codes(repo.check())).toEqual(["frozen"]);
    },
  );

  test("that vendors the contract passes before its first commit, after it, and after an update", async () => {
    const [upstream, repo] = [await repositoryAtV2(), emptyRepository()];
    copyContract(upstream, repo);
    expect(repo.check()).toMatchObject({ passed: true, bases: [] });
    repo.git("commit", "--allow-empty", "-m", "Begin");
    repo.commit();
    for (const base of [undefined, "HEAD", "HEAD~1"]) expect(repo.check({ base }).problems).toEqual([]);
    await publishField(upstream, "first");
    await publishField(upstream, "second");
    copyContract(upstream, repo);
    expect(repo.check()).toMatchObject({ passed: true, bases: [repo.head()] });
    repo.write(V1, `${repo.read(V1)} `);
    repo.forge();
    expect(codes(repo.check())).toEqual(["frozen"]);
  });

  test("may begin at v2", async () => {
    const repo = emptyRepository();
    for (const path of [V2, V2_RULES]) repo.write(path, published(path));
    await repo.publish("initial");
    await publishField(repo, "producer");
    await repo.cut();
    await repo.publish("new-major", { migrationNote: NOTE });
    expect(repo.check({ base: "HEAD~2" }).problems).toEqual([]);
  });

  test.skipIf(process.platform === "win32")("may not link to a schema, since git would not see it change", async () => {
    const repo = await repositoryAtV2();
    symlinkSync(join(repo.folder, V2), join(repo.folder, "schemas/latest.json"));
    expect(() => repo.check()).toThrow(/latest.json is a link/);
  });
});

test.each([
  [
    "a shallow clone",
    /shallow/,
    (from, to) => to.git("clone", "-q", "--depth=1", pathToFileURL(from.folder).href, "."),
  ],
  ["a folder outside git", /not in a git repository/, copyContract],
])("in %s only the digests can be checked, and only on request", async (_, cause, fill) => {
  const repo = contractIn(scratchFolder());
  fill(await repositoryAtV2(), repo);
  expect(() => repo.check()).toThrow(cause);
  expect(() => repo.check({ history: "optional", base: "HEAD" })).toThrow(cause);
  await expect(repo.declare()).rejects.toThrow(cause);
  expect(repo.check({ history: "optional" })).toMatchObject({
    passed: true,
    historySkipped: expect.stringMatching(cause),
  });
  repo.edit(V2, addField("producer"));
  for (const history of ["optional", "skip"]) expect(codes(repo.check({ history }))).toEqual(["undeclared"]);
});

test("a new major passes after a merge of the target branch", async () => {
  const repo = await repositoryAtV2();
  repo.git("checkout", "-qb", "major");
  await repo.cut();
  await repo.publish("new-major", { migrationNote: NOTE });
  repo.git("checkout", "-q", "main");
  repo.write("schemas/notes.schema.json", { type: "string" });
  await repo.publish();
  repo.git("checkout", "-q", "major");
  repo.git("merge", "--no-commit", "-X", "ours", "main");
  await repo.publish("new-major", { base: "main" });
  expect(repo.check().bases).toHaveLength(2);
  expect(repo.check().problems).toEqual([]);
});

test("the history follows the contract from folder to folder", async () => {
  let repo = await repositoryAtV2();
  const root = repo.folder;
  const base = repo.head();
  for (const name of ["old [1]", "third_party/trace"]) {
    const next = contractIn(join(root, name));
    copyContract(repo, next);
    for (const path of ["schemas", DECLARATION]) repo.remove(path);
    repo = next;
    repo.commit();
    expect(repo.check({ base }).problems).toEqual([]);
  }
  repo.write(V1, `${repo.read(V1)} `);
  repo.edit(V2, narrow);
  repo.forge();
  repo.git("add", "-A");
  repo.git("commit", "-q", "--amend", "--no-edit");
  expect(codes(repo.check())).toEqual(["frozen", "break"]);
  expect(codes(repo.check({ base }))).toEqual(["frozen", "break"]);
});
