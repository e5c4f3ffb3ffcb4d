import fc from "fast-check";
import { expect, test } from "vitest";
import { diffSchemas } from "../../../src/compat/diff/index.ts";

const { pattern } = fc.letrec((tie) => ({
  pattern: fc.array(tie("piece"), { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join("")),
  piece: fc
    .oneof(
      { maxDepth: 2 },
      {
        arbitrary: fc.tuple(fc.constantFrom("a", "b", ".", "[^a]", "\\w", "\\s", "[a-é]"), tie("quantifier")),
        weight: 4,
      },
      fc.tuple(fc.constantFrom("^", "$", "\\b", "\\B")),
      fc.tuple(fc.constant("("), tie("pattern"), fc.constant("|"), tie("pattern"), fc.constant(")"), tie("quantifier")),
      fc.tuple(fc.constantFrom("(?=", "(?!"), tie("pattern"), fc.constant(")")),
    )
    .map((parts) => parts.join("")),
  quantifier: fc.constantFrom("", "", "*", "+?", "?", "{2}", "{0,2}", "{2,}"),
}));

const textsUpTo = (length: number): string[] =>
  length === 0
    ? [""]
    : ["", ...textsUpTo(length - 1).flatMap((text) => [..."ab \né\u2003"].map((next) => text + next))];

test("the inclusion of patterns agrees with the engine on every short text", () => {
  const texts = textsUpTo(4);
  const verdicts = { compatible: 0, breaking: 0, unknown: 0 };
  fc.assert(
    fc.property(pattern, pattern, fc.boolean(), (first, second, anchored) => {
      const patterns = [first, second].map((body) => (anchored ? `^(?:${body})$` : body));
      const [old, next] = patterns.map((source) => new RegExp(source, "u"));
      const { oldRecords, findings } = diffSchemas({ type: "string", pattern: patterns[0] }, { pattern: patterns[1] });
      const isLost = (text: string) => old.test(text) && !next.test(text);
      verdicts[oldRecords]++;
      if (oldRecords === "compatible") expect(texts.filter(isLost)).toEqual([]);
      if (oldRecords === "breaking") expect(findings[0].witness).toSatisfy(isLost);
    }),
    { numRuns: Number(process.env.DIFF_PAIRS ?? 200) },
  );
  expect(Math.min(verdicts.compatible, verdicts.breaking)).toBeGreaterThan(20);
  expect(verdicts.unknown).toBeLessThan(verdicts.compatible / 20);
});
