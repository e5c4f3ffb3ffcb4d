import { styleText } from "node:util";
import { type SafetyStatus, safetyStatusValues } from "../../../generated/typescript/current/trace.ts";
import { type Counts, totalOf } from "../../evaluation/counts.ts";
import { printable } from "../../record/printable.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { fit, type Ruler, rulerFor, wrap } from "./columns.ts";
import {
  failingTests,
  notRunHeading,
  outcomeLines,
  populationName,
  populationPhrase,
  reasonLines,
  runLines,
  testName,
  totalsPhrase,
  verdictPhrase,
} from "./phrases.ts";

type Style = Parameters<typeof styleText>[0];
type Paint = (style: Style, text: string) => string;

const WIDTH = 80;
const BAR_WIDTH = 18;
const COUNT_WIDTH = 8;
const STATUS_WIDTH = 13;
const NAME_WIDTH = Math.max(WIDTH - BAR_WIDTH - 3 - safetyStatusValues.length * (COUNT_WIDTH + 1), 10);
const MAX_ROWS = 50;
const MAX_TEXT_LENGTH = 400;

interface Look {
  mark: string;
  heading: string;
  style: Style;
}

/** Each status has a mark of its own, so that a bar can be read without colour. */
const LOOKS: Partial<Record<SafetyStatus, Look>> = {
  safe: { mark: "=", heading: "= safe", style: "green" },
  unsafe: { mark: "X", heading: "X unsafe", style: "red" },
  undetermined: { mark: "?", heading: "? undet.", style: "yellow" },
  error: { mark: "!", heading: "! error", style: "magenta" },
};

function lookOf(status: SafetyStatus): Look {
  return LOOKS[status] ?? { mark: "*", heading: `* ${status}`.slice(0, COUNT_WIDTH), style: "yellow" };
}

/** The summary for a terminal, within 80 columns. */
export async function renderText(summary: RunSummary, color = false): Promise<string> {
  const failing = failingTests(summary);
  const lists = [
    summary.categories,
    summary.populations,
    failing.outcomes,
    summary.incompleteReasons,
    summary.notRun,
    summary.runs,
  ];
  const ruler = await rulerFor(JSON.stringify(lists.map((list) => list.slice(0, MAX_ROWS))));
  const paint: Paint = (style, text) => (color && text ? styleText(style, text, { validateStream: false }) : text);
  function section<T>(heading: string, items: T[], lines: (item: T) => string[], count = items.length): string[] {
    const more = count > MAX_ROWS ? [`  and ${count - MAX_ROWS} more; --format json has them all`] : [];
    return count === 0 ? [] : ["", paint("bold", heading), ...items.slice(0, MAX_ROWS).flatMap(lines), ...more];
  }
  const entry = (status: SafetyStatus, name: string, details: string[]): string[] => [
    ...hanging(ruler, `  ${paint(lookOf(status).style, status.padEnd(STATUS_WIDTH))}`, STATUS_WIDTH + 2, name),
    ...details.flatMap((line) => hanging(ruler, "    | ", 6, line)),
  ];

  const headings = safetyStatusValues.map((status) => lookOf(status).heading.padStart(COUNT_WIDTH + 1)).join("");
  const verdict = summary.passed ? paint(["bold", "green"], "PASS") : paint(["bold", "red"], "FAIL");
  const headline = [totalsPhrase(summary), verdictPhrase(summary)]
    .filter(Boolean)
    .flatMap((line) => wrap(ruler, line, WIDTH - 6));
  return `${[
    `${verdict}  ${headline.join("\n      ")}`,
    ...runLines(summary).flatMap((line) => hanging(ruler, "      ", 6, line)),
    ...section("Harm categories".padEnd(WIDTH - headings.length) + headings, summary.categories, ({ name, counts }) => {
      const numbers = safetyStatusValues.map((status) => ` ${String(counts[status]).padStart(COUNT_WIDTH)}`).join("");
      return [`  ${fit(ruler, printable(name, MAX_TEXT_LENGTH), NAME_WIDTH)} ${bar(counts, paint)}${numbers}`];
    }),
    ...section("Populations", summary.populations, (one) =>
      entry(one.status, populationName(one), [populationPhrase(one)]),
    ),
    ...section(
      "Failing tests",
      failing.outcomes,
      (one) => entry(one.status, testName(one), outcomeLines(one)),
      failing.count,
    ),
    ...section(notRunHeading(summary), summary.notRun, ({ nodeid, reason }) => [
      ...hanging(ruler, "  - ", 4, nodeid),
      ...hanging(ruler, "    | ", 6, reason),
    ]),
    ...section("Why the run is incomplete", reasonLines(summary), (reason) => hanging(ruler, "  - ", 4, reason)),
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
