import fc from "fast-check";
import { expect, test } from "vitest";
import { diffSchemas } from "../../../src/compat/diff/index.ts";
import { document, schemaPair } from "./arbitraries.ts";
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
          for (const { witness } of breaks) {
            expect([writer.accepts(witness), reader.accepts(witness)], JSON.stringify(witness)).toEqual([true, false]);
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
