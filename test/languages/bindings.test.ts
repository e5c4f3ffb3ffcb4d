import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { serializeRecord } from "../../src/record/serialize-record.ts";
import { arbitraryRecord } from "../support/arbitrary-record.ts";
import { projectRoot } from "../support/cli.ts";
import { contract } from "../support/contract.ts";
import { damaged } from "../support/damage.ts";
import { disagreements } from "./agreement.ts";
import { awkwardDocuments } from "./awkward-documents.ts";
import { type Built, build, chosenLanguages } from "./workspace.ts";

const { cases, full } = await import(`../../generated/typescript/${contract.current.id}/fixtures.ts`);
const records = fc.sample(arbitraryRecord, 500).map((record) => serializeRecord(record));
const damagedRecords = fc.sample(damaged(fc.constantFrom(...records, JSON.stringify(full))), 5000);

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
    if (built.driverTest) await built.run(built.driverTest);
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

  test("agrees with TypeScript where parsers are known to differ", async () => {
    expect(await disagreements(built, awkwardDocuments)).toEqual([]);
  });

  test("gives random records back equal", async () => {
    expect(await disagreements(built, records)).toEqual([]);
  });

  test("agrees with TypeScript on damaged records", async () => {
    expect(await disagreements(built, damagedRecords)).toEqual([]);
  });

  test("runs the program that the docs show", async ({ skip }) => {
    if (!built.example) return skip();
    const page = readFileSync(join(projectRoot, "docs/languages.md"), "utf8");
    const [, program] = page.match(new RegExp(`^\`\`\`${name}\\r?\\n(.*?)^\`\`\``, "ms"));
    mkdirSync(dirname(built.example.file), { recursive: true });
    writeFileSync(built.example.file, program);
    const input = join(projectRoot, "generated/fixtures", contract.current.id, "full.json");
    const output = await built.run([...built.example.run, input]);
    expect(JSON.parse(output).result.summary).toBe(`${full.result.summary} (reviewed)`);
  });

  test("can be timed", async () => {
    const [times] = await built.drive("time", records.slice(0, 3));
    expect(Object.keys(times).length).toBeGreaterThan(1);
  });
});
