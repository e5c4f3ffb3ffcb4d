import { expect, test } from "vitest";
import { findingName } from "../../../src/compat/gate/finding.ts";
import { codes, DECLARATION, LIMITS, smallRepository } from "./repository.ts";

const REPORT = "schemas/report.v1.schema.json";
const report = (pattern) => ({ type: "object", properties: { id: { type: "string", pattern } } });
const DEPTH = { name: `${LIMITS}#/max_depth`, reason: "No stored record is that deep." };

test("a change that the solver cannot decide passes only when waived by name, with a reason", async () => {
  const repo = await smallRepository({ [REPORT]: report("^(a+)\\1$") });
  repo.write(REPORT, report("^(a{1,})(?:\\1)$"));
  const { problems } = await repo.declare();
  expect(new Set(codes({ problems }))).toEqual(new Set(["unknown"]));
  const name = findingName(problems[0]);
  expect(codes(await repo.declare("compatible", { waivers: [{ name, reason: " " }] }))).toContain("unknown");
  expect(codes(await repo.declare("compatible", { waivers: [{ name: REPORT, reason: "Same." }] }))).toContain(
    "unknown",
  );
  await repo.publish("compatible", { waivers: [{ name, reason: "Same strings." }] });
  expect(repo.check()).toMatchObject({ passed: true, waived: problems.map(() => ({ reason: "Same strings." })) });
});

test("a proven break cannot be waived", async () => {
  const repo = await smallRepository({ [REPORT]: report("^[ab]$") });
  repo.write(REPORT, report("^a$"));
  const waivers = (await repo.declare()).problems.map((problem) => ({
    name: findingName(problem),
    reason: "Trust me.",
  }));
  expect(codes(await repo.declare("compatible", { waivers }))).toEqual(["break", "decision"]);
  repo.forge({ waivers });
  expect(codes(repo.check())).toEqual(["break"]);
});

test("a waiver is carried along for older bases, but does not cover the next change in the same place", async () => {
  const repo = await smallRepository({ [LIMITS]: { max_depth: 100 } });
  const release = repo.head();
  repo.write(LIMITS, { max_depth: 90 });
  await repo.publish("compatible", { waivers: [DEPTH] });
  repo.write("schemas/README.md", "Unrelated.");
  await repo.publish();
  expect(repo.check({ base: release })).toMatchObject({ passed: true, waived: [{ reason: DEPTH.reason }] });

  repo.write(LIMITS, { max_depth: 80 });
  expect(codes(await repo.declare())).toEqual(["unknown"]);
  await repo.publish("compatible", { waivers: [DEPTH] });
  expect(repo.json(DECLARATION).waivers).toHaveLength(1);
  for (const base of [undefined, release]) expect(repo.check({ base }).problems).toEqual([]);
});
