import { safetyStatusValues } from "../../../generated/typescript/current/trace.ts";
import { markdownCode } from "../../common/markdown.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { BASELINE_HEADING, baselineLines, changeWords } from "./change-phrases.ts";
import {
  failingTests,
  notRunHeading,
  outcomeLines,
  placePhrase,
  populationName,
  populationPhrase,
  reasonLines,
  runLines,
  testName,
  totalsPhrase,
  verdictPhrase,
} from "./phrases.ts";

/** Six full tables stay under the 65,536 characters of a pull request comment, and far under a job summary's 1 MiB. */
const TABLE_BYTES = 8_500;
const MAX_TEXT_LENGTH = 240;

/** The summary as GitHub-flavoured Markdown, for a job summary or a pull request. */
export function renderMarkdown(summary: RunSummary): string {
  const { baseline } = summary;
  const failing = failingTests(summary);
  return `${[
    `## ${summary.passed ? "✅ PASS" : "❌ FAIL"}`,
    `${totalsPhrase(summary)}. ${verdictPhrase(summary)}`.trimEnd(),
    ...runLines(summary).map((line) => code(line)),
    ...table("Why the run is incomplete", ["Reason"], reasonLines(summary), (reason) => [code(reason, 400)]),
    ...table(
      "Failing tests",
      ["Status", "Test", "Details"],
      failing.outcomes,
      (one) => [
        one.status,
        code(testName(one)),
        [...outcomeLines(one), placePhrase(one)].flatMap((line) => (line ? code(line) : [])).join("<br>"),
      ],
      failing.count,
    ),
    ...(baseline ? [`### ${BASELINE_HEADING}`, ...baselineLines(baseline).map((line) => code(line))] : []),
    ...table("", ["Change", "Test", "Results"], baseline?.changes ?? [], (change) => {
      const { label, name, detail } = changeWords(change);
      return [change.fails ? `❌ ${label}` : label, code(name), detail.replace("<", "&lt;")];
    }),
    ...table("Harm categories", ["Category", ...safetyStatusValues], summary.categories, ({ name, counts }) => [
      code(name),
      ...safetyStatusValues.map((status) => String(counts[status])),
    ]),
    ...table("Populations", ["Verdict", "Test", "Trials"], summary.populations, (one) => [
      one.status,
      code(populationName(one)),
      populationPhrase(one),
    ]),
    ...table(notRunHeading(summary), ["Test", "Reason"], summary.notRun, ({ nodeid, reason }) => [
      code(nodeid),
      code(reason),
    ]),
  ].join("\n\n")}\n`;
}

function table<T>(
  heading: string,
  columns: string[],
  items: T[],
  cells: (item: T) => string[],
  count = items.length,
): string[] {
  if (count === 0) return [];
  const row = (values: string[]): string => `| ${values.join(" | ")} |`;
  const rows: string[] = [];
  let bytes = 0;
  for (const item of items) {
    const line = row(cells(item));
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > TABLE_BYTES) break;
    rows.push(line);
  }
  const more = count > rows.length ? [`And ${count - rows.length} more; the JSON report has them all.`] : [];
  return [
    ...(heading ? [`### ${heading}`] : []),
    [row(columns), row(columns.map(() => "---")), ...rows].join("\n"),
    ...more,
  ];
}

function code(text: string, maxLength = MAX_TEXT_LENGTH): string {
  return markdownCode(text, maxLength);
}
