import { diffGraphs, type Finding, InvalidSchemaError, Undecided } from "../diff/index.ts";
import type { GateFinding } from "./finding.ts";
import { valueAt } from "./json.ts";
import { graphOf, locate, type ParsedFiles } from "./parsed-files.ts";
import { ruleChanges } from "./rule-changes.ts";

/** Why a schema cannot be read, if it cannot. */
export function schemaFaults(file: string, files: ParsedFiles): GateFinding[] {
  try {
    graphOf(file, files);
    return [];
  } catch (error) {
    if (!(error instanceof InvalidSchemaError)) throw error;
    return [{ code: "invalid-file", file, message: error.message, fix: "Correct the file." }];
  }
}

/** All that keeps one version of a schema, with its rules, from standing in for the other. */
export function schemaChanges(file: string, before: ParsedFiles, after: ParsedFiles): GateFinding[] {
  const faults = [after, before].flatMap((files) => schemaFaults(file, files));
  if (faults.length > 0) return faults.slice(0, 1);
  const { findings } = diffGraphs(graphOf(file, before), graphOf(file, after));
  return [
    ...idChange(file, before, after),
    ...findings.filter(({ kind }) => kind !== "notice").map((finding) => toGateFinding(finding, file)),
    ...ruleChangesOrUnknown(file, before, after),
  ];
}

function ruleChangesOrUnknown(file: string, before: ParsedFiles, after: ParsedFiles): GateFinding[] {
  try {
    return ruleChanges(file, before, after);
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return [{ code: "unknown", file, message: `cannot tell which fields the rules reach: ${error.message}` }];
  }
}

function toGateFinding(finding: Finding, file: string): GateFinding {
  return {
    code: finding.code === "undecided" ? "unknown" : "break",
    ...locate(finding.schemaPath, file),
    message: finding.message,
    ...("witness" in finding && { witness: finding.witness }),
  };
}

function idChange(file: string, before: ParsedFiles, after: ParsedFiles): GateFinding[] {
  const [old, next] = [before, after].map((files) => valueAt(files.get(file), "$id"));
  if (old === undefined || old === next) return [];
  return [{ code: "break", file, pointer: "/$id", message: `is no longer ${old}, by which other schemas refer to it` }];
}
