import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { contract } from "../support/contract.ts";
import { disagreements } from "./agreement.ts";
import { type Built, build, chosenLanguages } from "./workspace.ts";

const { cases } = await import(`../../generated/typescript/${contract.current.id}/fixtures.ts`);

describe.each(chosenLanguages())("the %s binding", (name) => {
  let built: Built;
  beforeAll(async () => {
    built = await build(name);
  });

  test("is clean under its linters", async () => {
    for (const command of built.lint) await built.run(command);
  });

  test("passes its own tests", async () => {
    await built.run(built.test);
  });

  test("fails its own tests on a case that it gets wrong", async () => {
    const file = join(built.folder, "conformance/cases.jsonl");
    const corpus = readFileSync(file);
    onTestFinished(() => writeFileSync(file, corpus));
    writeFileSync(file, `${JSON.stringify({ name: "mislabelled", text: "{}", valid: true })}\n`);
    await expect(built.run(built.test)).rejects.toThrow("mislabelled");
  });

  test("agrees with TypeScript on the corpus", async () => {
    const texts = cases.map(({ text }) => text);
    expect(await disagreements(built, texts)).toEqual([]);
  });
});
