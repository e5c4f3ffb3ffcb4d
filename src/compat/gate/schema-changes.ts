import { Undecided } from "../diff/budget.ts";
import { diffSchemas, type Finding, InvalidSchemaError, type JsonSchema } from "../diff/index.ts";
import { type Documents, locate, neighboursOf } from "./documents.ts";
import type { GateFinding } from "./finding.ts";
import { valueAt } from "./json.ts";
import { ruleChanges } from "./rule-changes.ts";

/** All that keeps one version of a schema, with its rules, from standing in for the other. */
export function schemaChanges(file: string, before: Documents, after: Documents): GateFinding[] {
  try {
    const { findings } = diffSchemas(before.get(file) as JsonSchema, after.get(file) as JsonSchema, {
      beforeRefs: neighboursOf(file, before),
      afterRefs: neighboursOf(file, after),
    });
    const refused = findings.filter(({ kind, code }) => kind !== "notice" || code === "object-closed");
    return [
      ...idChange(file, before, after),
      ...refused.map((finding) => toGateFinding(finding, file)),
      ...ruleChangesOrUnknown(file, before, after),
    ];
  } catch (error) {
    if (!(error instanceof InvalidSchemaError)) throw error;
    return [{ code: "invalid-file", file, message: error.message, fix: "Correct the file." }];
  }
}

function ruleChangesOrUnknown(file: string, before: Documents, after: Documents): GateFinding[] {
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

function idChange(file: string, before: Documents, after: Documents): GateFinding[] {
  const [old, next] = [before, after].map((documents) => valueAt(documents.get(file), "$id"));
  if (old === undefined || old === next) return [];
  return [{ code: "break", file, pointer: "/$id", message: `is no longer ${old}, by which other schemas refer to it` }];
}
