// The scanner against the exact path. For a long run: FUZZ_INPUTS=10000000 npx vitest run scanner-fuzz
import { deepStrictEqual } from "node:assert";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conformanceCases } from "../../codegen/fixtures/cases.ts";
import { example } from "../../codegen/fixtures/example.ts";
import { readUncertain } from "../../src/record/document.ts";
import { isCertainlyValid, readIfCertain } from "../../src/record/scan/fast-path.ts";
import { stringifyExact } from "../../src/record/stringify-exact.ts";
import { pythonJson, seededRandom } from "../bench/records.ts";
import { arbitraryOf } from "../support/arbitrary-record.ts";
import { contract } from "../support/contract.ts";
import { readExactly } from "../support/exact-path.ts";
import { scannedFormats } from "./scanner-formats.ts";
import { mutate } from "./scanner-mutations.ts";

const INPUTS = Math.ceil(Number(process.env.FUZZ_INPUTS ?? 50_000) / scannedFormats.length);
/** How many mutants are made from one set of documents. */
const BATCH = Math.min(INPUTS / 4, 10_000);

/** Throws if a shortcut gives another value or other issues than the exact path. Says whether the scanner took it. */
function agrees(format, input: Buffer | string): boolean {
  const isTaken = isCertainlyValid(format, input, Infinity);
  try {
    const exact = readExactly(format, input);
    if (isTaken) deepStrictEqual({ value: readIfCertain(format, input, Infinity) }, exact);
    deepStrictEqual(readUncertain(format, input), exact);
  } catch (cause) {
    throw new Error(`The paths disagree on the bytes ${JSON.stringify(Buffer.from(input).toString("latin1"))}`, {
      cause,
    });
  }
  return isTaken;
}

describe.each(scannedFormats)("the scanner of $id", ({ id, model, format }) => {
  const full = example(model.root, "full");

  test("takes no invalid case of the corpus", () => {
    const taken = conformanceCases(model, contract).filter(({ text }) => agrees(format, text));
    expect(taken.length).toBeGreaterThan(20);
    expect(taken.filter(({ valid }) => !valid)).toEqual([]);
  });

  test("takes no part of a document, though the whole was in its buffer just before", () => {
    const bytes = Buffer.from(JSON.stringify(full));
    for (let end = 0; end < bytes.length; end++) {
      expect(isCertainlyValid(format, bytes, Infinity)).toBe(true);
      expect(isCertainlyValid(format, bytes.subarray(0, end), Infinity)).toBe(false);
    }
  });

  test("never takes a mutant that the exact path refuses or reads differently", { timeout: 0 }, async () => {
    const { seed } = fc.readConfigureGlobal();
    const random = seededRandom(seed);
    const fixed = [JSON.stringify(full), pythonJson(full), JSON.stringify(full, null, 1)];
    let taken = 0;
    for (let done = 0; done < INPUTS; done += BATCH) {
      const fresh = fc.sample(arbitraryOf(model.root), { seed: seed + done, numRuns: 12 }).map(stringifyExact);
      const texts = [...fixed, ...fresh].map((text) => Buffer.from(text));
      for (let index = 0; index < BATCH; index++) {
        const mutant = mutate(texts[index % texts.length], texts[Math.floor(random() * texts.length)], random);
        if (agrees(format, index % 8 === 0 ? mutant.toString() : mutant)) taken++;
      }
      await setImmediate();
    }
    if (process.env.FUZZ_INPUTS) console.log(`${id}: ${INPUTS} inputs, ${taken} taken, no disagreement`);
    expect(taken / INPUTS).toBeGreaterThan(0.1);
    expect(taken / INPUTS).toBeLessThan(0.9);
  });
});
