import { posix } from "node:path";
import { plural } from "../../record/plural.ts";
import { inert } from "../../record/printable.ts";
import type { CutResult } from "./cut.ts";
import { findingName, type GateFinding } from "./finding.ts";
import type { GateResult } from "./judge.ts";

function detailsOf({ witness, fix }: GateFinding): string[] {
  return [...(witness === undefined ? [] : [`witness: ${JSON.stringify(witness)}`]), ...(fix ? [fix] : [])];
}

/** Where and what, then the witness and what to do on indented lines. */
function formatGateFinding(finding: GateFinding): string[] {
  const details = detailsOf(finding).map((line) => `  ${line}`);
  return [`${findingName(finding)}  ${finding.message}  [${finding.code}]`, ...details].map(inert);
}

/** The verdict as text for a terminal or a log, ending in a line that sums it up. */
export function formatGateResult(result: GateResult): string {
  const lines: string[] = [];
  for (const { version, reasons } of result.newMajors) {
    const count = plural(reasons.length, "reason");
    lines.push(
      reasons.length > 0
        ? `${version} is a new major for ${count}:`
        : `${version} is a new major, though only its version stamp is incompatible.`,
    );
    lines.push(...reasons.flatMap(formatGateFinding).map((line) => `  ${line}`));
  }
  for (const finding of result.waived) {
    lines.push(inert(`${findingName(finding)}  ${finding.message}  [waived]`), inert(`  reason: ${finding.reason}`));
  }
  lines.push(...result.problems.flatMap(formatGateFinding));
  if (result.compared) lines.push(inert(comparedWith(result.compared)));
  if (result.historySkipped)
    lines.push(inert(`Only the digests were checked, not the history: ${result.historySkipped}.`));
  return [...lines, summary(result)].join("\n");
}

function comparedWith({ releasedBy, names }: NonNullable<GateResult["compared"]>): string {
  const source = releasedBy === "version tags" ? "a version tag" : `a commit on ${releasedBy}`;
  if (names.length === 0) return `Nothing to compare with: no contract is released yet by ${source}.`;
  const listed = names.length > 5 ? [...names.slice(0, 3), `${names.length - 4} more`, names.at(-1)] : names;
  return `Compared with ${listed.join(", ")}. Here a contract is released by ${source}.`;
}

function summary({ passed, version, decision, fingerprint, problems }: GateResult): string {
  if (!passed) return `Failed: ${plural(problems.length, "problem")}.`;
  return `Passed: ${version}, contract ${fingerprint.slice(0, 10)}, declared ${decision}.`;
}

/** What a cut did and what comes next, or why it did nothing. */
export function formatCutResult({ problems, version, frozen, created, staying }: CutResult): string {
  if (problems.length > 0) return [...problems.flatMap(formatGateFinding), "Nothing was cut."].join("\n");
  const lines = [
    ...frozen.map((file) => `Froze ${file}`),
    ...created.map((file) => `Created ${file}`),
    ...staying.map((file) => `${file} stays on the frozen major, for the files that are stored in it`),
    `Make your change in the files of ${version}, then run:`,
    "  rampart-trace declare --decision new-major --rationale TEXT --migration-note TEXT",
  ];
  return lines.map(inert).join("\n");
}

/**
 * The findings as GitHub Actions workflow commands: an error for each problem, a warning for each waiver and a
 * notice for each reason for a new major.
 * @param folder The path from the root of the repository to the contract's folder, with forward slashes.
 */
export function formatAnnotations(result: GateResult, folder = ""): string[] {
  const annotate = (level: string, finding: GateFinding, title: string): string => {
    const lines = [`${findingName(finding)}: ${finding.message}`, ...detailsOf(finding)];
    const file = percentEncoded(inert(posix.join(folder, finding.file)), /[%:,]/g);
    const line = finding.line === undefined ? "" : `,line=${finding.line}`;
    return `::${level} file=${file}${line},title=${title}::${percentEncoded(lines.map(inert).join("\n"), /[%\n]/g)}`;
  };
  return [
    ...result.problems.map((finding) => annotate("error", finding, `Compatibility gate (${finding.code})`)),
    ...result.waived.map((finding) => annotate("warning", { ...finding, fix: finding.reason }, "Waived")),
    ...result.newMajors.flatMap(({ version, reasons }) =>
      reasons.map((finding) => annotate("notice", finding, `Reason for ${version}`)),
    ),
  ];
}

function percentEncoded(text: string, characters: RegExp): string {
  return text.replace(characters, encodeURIComponent);
}
