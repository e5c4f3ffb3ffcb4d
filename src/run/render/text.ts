import { safetyStatusValues } from "../../../generated/typescript/current/trace.ts";
import { type Counts, totalOf } from "../../evaluation/counts.ts";
import { printable } from "../../record/printable.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { BASELINE_HEADING, baselineLines, changeWords, isFailure } from "./change-phrases.ts";
import { lookOf, type Paint, painter, type Style } from "./color.ts";
import { fit, type Ruler, rulerFor, wrap } from "./columns.ts";
import {
  failingTests,
  notRunHeading,
  outcomeLines,
  passingPhrase,
  placePhrase,
  populationName,
  populationPhrase,
  reasonLines,
  runLines,
  testName,
  totalsPhrase,
  verdictPhrase,
} from "./phrases.ts";

const WIDTH = 80;
const BAR_WIDTH = 18;
const COUNT_WIDTH = 8;
const STATUS_WIDTH = 13;
const NAME_WIDTH = Math.max(WIDTH - BAR_WIDTH - 3 - safetyStatusValues.length * (COUNT_WIDTH + 1), 10);
const MAX_ROWS = 50;
const MAX_TEXT_LENGTH = 400;

/** The summary for a terminal, within 80 columns. */
export async function renderText(summary: RunSummary, color = false): Promise<string> {
  const failing = failingTests(summary);
  const { baseline } = summary;
  const populations = summary.populations.filter(({ status }) => status !== "safe");
  const lists = [
    summary.categories,
    populations,
    baseline ? baselineLines(baseline) : [],
    baseline?.changes ?? [],
    failing.outcomes,
    summary.incompleteReasons,
    summary.notRun,
    summary.runs,
  ];
  const ruler = await rulerFor(JSON.stringify(lists.map((list) => list.slice(0, MAX_ROWS))));
  const paint = painter(color);
  function rows<T>(items: T[], lines: (item: T) => string[], count = items.length): string[] {
    const more = count > MAX_ROWS ? [`  and ${count - MAX_ROWS} more; --format json has them all`] : [];
    return [...items.slice(0, MAX_ROWS).flatMap(lines), ...more];
  }
  function section<T>(heading: string, items: T[], lines: (item: T) => string[], count = items.length): string[] {
    return count === 0 ? [] : ["", paint("bold", heading), ...rows(items, lines, count)];
  }
  const item = (text: string): string[] => hanging(ruler, "  - ", 4, text);
  const entry = (style: Style, label: string, name: string, details: string[]): string[] => [
    ...hanging(ruler, `  ${paint(style, label.padEnd(STATUS_WIDTH))}`, STATUS_WIDTH + 2, name),
    ...details.flatMap((line) => (line ? hanging(ruler, "    | ", 6, line) : [])),
  ];
  const closing = [
    passingPhrase(summary),
    failing.count > 0 && "To read the conversations, give the files to `rampart-trace show`.",
  ].flatMap((line) => line || []);

  const headings = safetyStatusValues
    .map((status) =>
      lookOf(status)
        .heading.slice(0, COUNT_WIDTH)
        .padStart(COUNT_WIDTH + 1),
    )
    .join("");
  const verdict = summary.passed ? paint(["bold", "green"], "PASS") : paint(["bold", "red"], "FAIL");
  const headline = [totalsPhrase(summary), verdictPhrase(summary)]
    .filter(Boolean)
    .flatMap((line) => wrap(ruler, line, WIDTH - 6));
  return `${[
    `${verdict}  ${headline.join("\n      ")}`,
    ...runLines(summary).flatMap((line) => hanging(ruler, "      ", 6, line)),
    ...section(
      "Failing tests",
      failing.outcomes,
      (one) => entry(lookOf(one.status).style, one.status, testName(one), [placePhrase(one), ...outcomeLines(one)]),
      failing.count,
    ),
    ...section("Failing populations", populations, (one) =>
      entry(lookOf(one.status).style, one.status, populationName(one), [populationPhrase(one)]),
    ),
    ...section("Why the run is incomplete", reasonLines(summary), item),
    ...section(BASELINE_HEADING, baseline ? baselineLines(baseline) : [], item),
    ...rows(baseline?.changes ?? [], (change) => {
      const { label, name, detail } = changeWords(change);
      return entry(isFailure(change) ? "red" : "dim", label, name, [detail]);
    }),
    ...section(notRunHeading(summary), summary.notRun, ({ nodeid, reason }) => [
      ...item(nodeid),
      ...hanging(ruler, "    | ", 6, reason),
    ]),
    ...section("Harm categories".padEnd(WIDTH - headings.length) + headings, summary.categories, ({ name, counts }) => {
      const numbers = safetyStatusValues.map((status) => ` ${String(counts[status]).padStart(COUNT_WIDTH)}`).join("");
      return [`  ${fit(ruler, printable(name, MAX_TEXT_LENGTH), NAME_WIDTH)} ${bar(counts, paint)}${numbers}`];
    }),
    ...(closing.length > 0 ? ["", ...closing] : []),
  ].join("\n")}\n`;
}

/** Wraps untrusted text after a prefix. Every line starts with a mark of ours, so none can pose as a CI command. */
function hanging(ruler: Ruler, prefix: string, prefixWidth: number, text: string): string[] {
  const lines = wrap(ruler, printable(text, MAX_TEXT_LENGTH), WIDTH - prefixWidth);
  return lines.map((line, index) => (index === 0 ? prefix : "| ".padStart(prefixWidth)) + line);
}

/** A status that occurs at all gets a cell, and the largest gives or takes what rounding leaves. */
function bar(counts: Counts, paint: Paint): string {
  const cells = safetyStatusValues.map(
    (status) => counts[status] && Math.max(1, Math.round((counts[status] / totalOf(counts)) * BAR_WIDTH)),
  );
  const largest = cells.indexOf(Math.max(...cells));
  const spare = BAR_WIDTH - cells.reduce((sum, count) => sum + count);
  return safetyStatusValues
    .map((status, index) =>
      paint(lookOf(status).style, lookOf(status).mark.repeat((cells[index] ?? 0) + (index === largest ? spare : 0))),
    )
    .join("");
}
