import type { ReportChange } from "../../../../generated/typescript/current/report.ts";
import { safetyStatusValues } from "../../../../generated/typescript/current/trace.ts";
import { totalOf } from "../../../evaluation/counts.ts";
import { plural } from "../../../record/plural.ts";
import type { PopulationSummary, RunSummary } from "../../summary/run-summary.ts";
import { BASELINE_HEADING, baselineLines, changeWords, isFailure } from "../change-phrases.ts";
import {
  notRunHeading,
  populationName,
  populationPhrase,
  reasonLines,
  runLines,
  totalsPhrase,
  verdictPhrase,
} from "../phrases.ts";
import { type Exhibits, MAX_TRIALS } from "./exhibits.ts";
import { badge, line, markOf } from "./markup.ts";
import { STYLE } from "./style.ts";

/** With six lists and two sets of conversations, these keep the page under 3 MB. */
const LIST_BYTES = 150_000;
const CONVERSATION_BYTES = 1_000_000;
const MAX_ROWS = 200;

/** The run as one page, which has no script and fetches nothing. */
export function renderHtml(summary: RunSummary, exhibits: Exhibits): string {
  const { passed, counts, baseline } = summary;
  const [status, verdict] = passed ? ["safe", "PASS"] : ["unsafe", "FAIL"];
  const { failing, tolerated } = exhibits.conversations(summary);
  const shown = [within(CONVERSATION_BYTES, failing), within(CONVERSATION_BYTES, tolerated)] as const;
  const unshown = totalOf(counts) - counts.safe - shown[0].length - shown[1].length;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict}: ${totalsPhrase(summary)}</title>
<style>${STYLE}</style>
<header class="${status}"><h1>${markOf(status)} ${verdict}</h1>
<p><strong>${verdictPhrase(summary)}</strong></p><p>${totalsPhrase(summary)}</p>${notes(runLines(summary))}</header>
<main>
${[
  section("Why the run is incomplete", list(reasonLines(summary), line)),
  section("Failing conversations", shown[0].join("")),
  section(BASELINE_HEADING, baseline ? notes(baselineLines(baseline)) + list(baseline.changes, changeRow) : ""),
  section("Harm categories", list(summary.categories, categoryRow)),
  section(
    "Populations",
    list(summary.populations, (one) => populationRow(one, exhibits)),
  ),
  section("Trials that are not safe, in populations that pass", shown[1].join("")),
  section(
    notRunHeading(summary),
    list(summary.notRun, ({ nodeid, reason }) => `<code>${line(nodeid)}</code>${note(reason)}`),
  ),
  unshown > 0
    ? notes([`Not safe, and not shown here: ${plural(unshown, "result")}. \`rampart-trace show\` prints them all.`])
    : "",
].join("")}</main>
</html>
`;
}

function section(heading: string, body: string): string {
  return body && `<section><h2>${heading}</h2>\n${body}</section>\n`;
}

function note(text: string): string {
  return `<span class="note">${line(text)}</span>`;
}

function notes(lines: string[]): string {
  return lines.map((text) => `<p class="note">${line(text)}</p>`).join("");
}

/** The pieces that fit in so many bytes, in their order. */
function within<Piece extends string | Buffer>(bytes: number, pieces: Piece[]): Piece[] {
  let left = bytes;
  return pieces.filter((piece) => {
    const size = Buffer.byteLength(piece);
    if (size > left) return false;
    left -= size;
    return true;
  });
}

function list<T>(items: T[], row: (item: T) => string): string {
  const rows = within(
    LIST_BYTES,
    items.slice(0, MAX_ROWS).map((item) => `<li>${row(item)}</li>\n`),
  );
  const more =
    items.length > rows.length ? [`And ${items.length - rows.length} more; the JSON report has them all.`] : [];
  return items.length > 0 ? `<ul>${rows.join("")}</ul>${notes(more)}` : "";
}

function categoryRow({ name, counts }: RunSummary["categories"][number]): string {
  const present = safetyStatusValues.filter((status) => counts[status] > 0);
  const bar = present.map((status) => `<i class="${status}" style="flex:${counts[status]}"></i>`);
  const words = present.map((status) => `${counts[status]} ${status}`).join(", ");
  return `<code class="category">${line(name)}</code><span class="bar" aria-hidden="true">${bar.join("")}</span><span class="note counts">${words}</span>`;
}

function populationRow(population: PopulationSummary, exhibits: Exhibits): string {
  const { id, size, status } = population;
  const trials = exhibits.trialsOf(id);
  const cells = Array.from({ length: Math.min(size, MAX_TRIALS) }, (_, index) => {
    const trial = trials[index] ?? "missing";
    return `<i class="${trial}">${markOf(trial)}</i>`;
  });
  const more = size > MAX_TRIALS ? note(`and ${size - MAX_TRIALS} more`) : "";
  const head = `${badge(status)}<code>${line(populationName(population))}</code>${note(populationPhrase(population))}`;
  return `${head}<span class="trials" aria-hidden="true">${cells.join("")}${more}</span>`;
}

function changeRow(change: ReportChange): string {
  const { label, name, detail } = changeWords(change);
  const isBad = isFailure(change);
  const tag =
    isBad || change.kind === "fixed"
      ? badge(isBad ? "unsafe" : "safe", label)
      : `<span class="badge plain">${label}</span>`;
  return `${tag}<code>${line(name)}</code>${note(detail)}`;
}
