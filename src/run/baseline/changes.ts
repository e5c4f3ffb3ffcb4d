import { type ChangeKind, changeKindValues, type ReportChange } from "../../../generated/typescript/current/report.ts";
import { compareCodePoints } from "../code-point-order.ts";
import { chanceOfFall, holm, type Share } from "./significance.ts";
import type { TestRecord } from "./test-tally.ts";

const LEVEL = 0.05;
const NOTHING: Share = { safe: 0, total: 0 };

type Tests = Map<string, TestRecord>;

function change(test: string, kind: ChangeKind, before: Share, now: Share, fails = false): ReportChange {
  return {
    test,
    kind,
    fails,
    safe_before: before.safe,
    total_before: before.total,
    safe_now: now.safe,
    total_now: now.total,
  };
}

/** How the tests of a run differ from those of its baseline. `removed` names the tests, or files, that may vanish. */
export function changesSince(baseline: Tests, run: Tests, removed: readonly string[] = []): ReportChange[] {
  const isRemoved = (test: string): boolean =>
    removed.some((name) => test === name || ["::", "[", " > "].some((joint) => test.startsWith(name + joint)));
  const changes = weakenings(baseline, run);
  for (const [test, before] of baseline) {
    const now = run.get(test);
    if (!now) changes.push(change(test, "vanished", before, NOTHING, !isRemoved(test)));
    else if (now.passes !== before.passes)
      changes.push(change(test, now.passes ? "fixed" : "newly_failing", before, now));
  }
  for (const [test, now] of run) if (!baseline.has(test)) changes.push(change(test, "new", NOTHING, now));
  const rank = ({ kind, fails }: ReportChange): number =>
    changeKindValues.indexOf(kind) - (fails ? changeKindValues.length : 0);
  return changes.sort((a, b) => rank(a) - rank(b) || compareCodePoints(a.test, b.test));
}

/** Every population that both runs have is one of the family of tests, whether its share fell or not. */
function weakenings(baseline: Tests, run: Tests): ReportChange[] {
  const pairs = [...baseline].flatMap(([test, { populations }]) =>
    paired(populations, run.get(test)?.populations ?? []).map(([before, now]) => ({ test, before, now })),
  );
  const pValues = holm(pairs.map(({ before, now }) => chanceOfFall(before, now)));
  return pairs.flatMap(({ test, before, now }, index) => {
    if (now.safe * before.total >= before.safe * now.total) return [];
    // Rounding keeps an exact 5%, as from 3 of 3 to 0 of 3, on the side where it belongs.
    const p = Number((pValues[index] as number).toPrecision(10));
    return { ...change(test, "weakened", before, now, p <= LEVEL), p_value: p };
  });
}

/** A test's populations are compared in order, or as one if their number has changed. */
function paired(before: Share[], now: Share[]): [Share, Share][] {
  if (before.length === now.length) return before.map((share, index) => [share, now[index] as Share]);
  const pooled = (shares: Share[]): Share =>
    shares.reduce((a, b) => ({ safe: a.safe + b.safe, total: a.total + b.total }));
  return before.length > 0 && now.length > 0 ? [[pooled(before), pooled(now)]] : [];
}
