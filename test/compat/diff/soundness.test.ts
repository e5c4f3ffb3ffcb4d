import fc from "fast-check";
import { expect, test } from "vitest";
import { diffSchemas } from "../../../src/compat/diff/index.ts";
import { document, schemaPair } from "./arbitraries.ts";
import { inDraft, OLDER_DRAFTS, validatorIn } from "./older-drafts.ts";
import { oracleFor } from "./oracle.ts";

// A longer run: DIFF_PAIRS=20000 npx vitest run soundness
const PAIRS = Number(process.env.DIFF_PAIRS ?? 300);
const DOCUMENTS_PER_PAIR = 200;

test("Ajv confirms every witness and contradicts no `compatible`", { timeout: PAIRS * 400 }, () => {
  const pool = fc.sample(document, 20_000);
  const tally = { compatible: 0, breaking: 0, unknown: 0, documents: 0, testedCompatible: 0 };
  fc.assert(
    fc.property(schemaPair, fc.nat(pool.length - DOCUMENTS_PER_PAIR), ([before, after], start) => {
      const documents = pool.slice(start, start + DOCUMENTS_PER_PAIR);
      const [old, current] = [oracleFor(before), oracleFor(after)];
      tally.documents += documents.length;
      for (const writers of ["any", "declared"] as const) {
        const { oldRecords, oldReaders, findings } = diffSchemas(before, after, { writers });
        for (const [kind, verdict, writer, reader] of [
          ["old-records", oldRecords, old, current],
          ["old-readers", oldReaders, current, old],
        ] as const) {
          tally[verdict]++;
          const breaks = findings.filter((finding) => finding.kind === kind && finding.code === "break");
          expect(breaks.length > 0).toBe(verdict === "breaking");
          for (const { witness, definition } of breaks) {
            const opinions = [writer, reader].map(({ accepts }) => accepts(witness, definition));
            expect(opinions, JSON.stringify(witness)).toEqual([true, false]);
          }
          if (verdict !== "compatible") continue;
          const written = documents.filter(
            (one) => writer.accepts(one) && (writers === "any" || writer.isDeclared(one)),
          );
          tally.testedCompatible += written.length;
          expect(
            written.filter((one) => !reader.accepts(one)),
            `${kind}, ${writers}`,
          ).toEqual([]);
        }
      }
    }),
    { numRuns: PAIRS },
  );
  if (process.env.DIFF_PAIRS) console.log(tally);
  // A solver that gives up, or a generator that misses the schemas, would pass the checks above.
  expect(tally.unknown).toBeLessThan(PAIRS * 4 * 0.01);
  expect(Math.min(tally.compatible, tally.breaking)).toBeGreaterThan(PAIRS / 2);
  expect(tally.testedCompatible).toBeGreaterThan(tally.documents);
});

test.each(OLDER_DRAFTS)(
  "the same holds in draft-%s, by that draft's own validator",
  { timeout: PAIRS * 400 },
  (draft) => {
    const documents = fc.sample(document, DOCUMENTS_PER_PAIR);
    const tally = { compatible: 0, breaking: 0, unknown: 0 };
    const runs = PAIRS / 3;
    fc.assert(
      fc.property(schemaPair, (pair) => {
        const [before, after] = pair.map((schema) => inDraft(draft, schema));
        const [old, current] = [before, after].map((schema) => validatorIn(draft, schema));
        const { oldRecords, oldReaders, findings } = diffSchemas(before, after, { writers: "any" });
        for (const [kind, verdict, writer, reader] of [
          ["old-records", oldRecords, old, current],
          ["old-readers", oldReaders, current, old],
        ] as const) {
          tally[verdict]++;
          for (const { witness, definition } of findings.filter((one) => one.kind === kind && one.code === "break")) {
            expect([writer(witness, definition), reader(witness, definition)]).toEqual([true, false]);
          }
          if (verdict === "compatible") expect(documents.filter((one) => writer(one) && !reader(one))).toEqual([]);
        }
      }),
      { numRuns: Math.ceil(runs) },
    );
    expect(tally.unknown).toBeLessThan(runs / 20);
    expect(Math.min(tally.compatible, tally.breaking)).toBeGreaterThan(runs / 5);
  },
);
