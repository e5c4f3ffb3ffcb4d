import { markdownCode } from "../../common/markdown.ts";
import { printable } from "../../record/printable.ts";
import type { Finding, SchemaDiff } from "./finding.ts";

/** The outputs of `formatDiff`. */
export type DiffFormat = "text" | "json" | "markdown";

/** Text and Markdown cut a witness at this length. JSON has it whole. */
const MAX_WITNESS_LENGTH = 4000;
const MAX_PLACES = 3;

function witnessText({ witness }: Finding): string {
  const json = JSON.stringify(witness);
  const note = json.length > MAX_WITNESS_LENGTH ? " (cut; the JSON format has all of it)" : "";
  return printable(json.slice(0, MAX_WITNESS_LENGTH)) + note;
}

function sentencesOf({ message, alsoAt = [] }: Finding): string {
  const more = alsoAt.length > MAX_PLACES ? ` and ${alsoAt.length - MAX_PLACES} more` : "";
  return printable(
    alsoAt.length > 0 ? `${message} Also at ${alsoAt.slice(0, MAX_PLACES).join(", ")}${more}.` : message,
  );
}

/** One finding as lines of plain text, without a final line break: where, what, and the witness if it has one. */
export function formatFinding(finding: Finding): string {
  const { kind, code, schemaPath } = finding;
  const lines = [`${printable(schemaPath)}  [${kind}: ${code}]`, `  ${sentencesOf(finding)}`];
  if ("witness" in finding) lines.push(`  witness: ${witnessText(finding)}`);
  return lines.join("\n");
}

function verdicts({ oldRecords, oldReaders }: SchemaDiff): [question: string, verdict: string][] {
  return [
    ["Old records under the new schema", oldRecords],
    ["New records under the old schema", oldReaders],
  ];
}

function meaningOf({ findings }: SchemaDiff): string {
  const changes = findings.filter(({ kind }) => kind === "meaning");
  if (changes.length === 0) return "unchanged";
  return changes.every(({ code }) => code === "undecided") ? "unknown" : "changed";
}

function markdownFinding(finding: Finding): string {
  const { kind, code, schemaPath } = finding;
  const lines = [
    `- **${kind}: ${code}** at ${markdownCode(schemaPath)}`,
    "",
    `  ${markdownCode(sentencesOf(finding))}`,
  ];
  if ("witness" in finding) lines.push("", "  ```json", `  ${witnessText(finding)}`, "  ```");
  return lines.join("\n");
}

/** A whole comparison as text, JSON or Markdown, without a final line break. Text from the schemas stays inert. */
export function formatDiff(diff: SchemaDiff, format: DiffFormat = "text"): string {
  if (format === "json") {
    const lines = JSON.stringify(diff, null, 2).split("\n");
    return lines.map((line) => printable(line)).join("\n");
  }
  const rows = [...verdicts(diff), ["Meaning", meaningOf(diff)]];
  if (format === "text") {
    const summary = rows.map(([question, verdict]) => `${question}: ${verdict}`).join("\n");
    return [...diff.findings.map(formatFinding), summary].join("\n\n");
  }
  const table = ["| Question | Verdict |", "|---|---|", ...rows.map((row) => `| ${row.join(" | ")} |`)].join("\n");
  return [table, ...diff.findings.map(markdownFinding)].join("\n\n");
}
