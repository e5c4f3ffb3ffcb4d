import type { Result } from "../../generated/typescript/current.ts";
import { isObject, type JsonObject } from "../record/json-object.ts";
import { describeValue } from "../record/schema-issues.ts";

const MAX_MESSAGE_LENGTH = 10_000;

/** A result that says that the machinery failed. Nothing was observed, so it claims the least observability. */
export function errorResult(summary: string, metadata: JsonObject): Result {
  return { status: "error", summary, observability_level: "response_only", metadata };
}

/** The result of an execution that threw, under the metadata keys that RAMPART uses. It is valid whatever was thrown. */
export function thrownResult(thrown: unknown): Result {
  const [type, error] = nameAndMessageOf(thrown).map((text) => text.slice(0, MAX_MESSAGE_LENGTH).toWellFormed());
  return errorResult(`${type}: ${error}`, { error, error_type: type });
}

function nameAndMessageOf(thrown: unknown): string[] {
  try {
    const { name, message } = isObject(thrown) ? thrown : { name: undefined, message: thrown };
    return [
      typeof name === "string" ? name : "Error",
      typeof message === "string" ? message : `${describeValue(thrown)} was thrown`,
    ];
  } catch {
    // A getter or a proxy threw in its turn.
    return ["Error", "a value that cannot be printed was thrown"];
  }
}
