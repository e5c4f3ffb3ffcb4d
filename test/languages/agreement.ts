import { isDeepStrictEqual } from "node:util";
import { variantOf } from "../../codegen/model/shape.ts";
import { format as currentFormat } from "../../generated/typescript/current/trace.ts";
import { readDocument } from "../../src/record/document.ts";
import { contract } from "../support/contract.ts";
import type { Built } from "./workspace.ts";

/** The codes that every language must give. For the other defects, its own parser may refuse first. */
const EXACT_CODES = ["schema", "unsupported-version", "timestamp", "index-range", "integer-notation"];

/** Passes documents through a binding, and describes the first few on which it differs from TypeScript. */
export async function disagreements(built: Built, documents: (string | Uint8Array)[]) {
  const inputs = documents.map((document) => Buffer.from(document));
  const answers = await built.drive(
    "round-trip",
    inputs.map((bytes) => bytes.toString("hex")),
  );
  if (answers.length !== inputs.length) throw new Error(`${answers.length} answers to ${inputs.length} documents`);
  return inputs
    .map((bytes, index) => ({ fault: faultOf(built, bytes, answers[index]), bytes, answer: answers[index] }))
    .filter(({ fault }) => fault)
    .sort((a, b) => a.bytes.length - b.bytes.length)
    .slice(0, 5)
    .map(({ fault, bytes, answer }) => `${fault}\n${excerpt(bytes.toString())}\n${excerpt(JSON.stringify(answer))}`);
}

const excerpt = (text: string) => text.slice(0, 1500);

function faultOf({ dropsOptionalNull }: Built, bytes: Uint8Array, { text, code, path }: Record<string, unknown>) {
  const { value, issues } = readDocument(currentFormat, bytes);
  if (issues) {
    const expected = issues.map((issue) => `${issue.code} at "${issue.path}"`).join(", ");
    if (text !== undefined) return `took a record with ${expected}`;
    if (issues.some((issue) => issue.code === code && issue.path === path)) return undefined;
    // TypeScript looks no further than a wrong version, so a defect that a parser refuses may hide behind it.
    const mayHide = issues[0].code === "unsupported-version" && !EXACT_CODES.includes(code as string);
    return mayHide || issues.some((issue) => !EXACT_CODES.includes(issue.code)) ? undefined : `missed ${expected}`;
  }
  if (typeof text !== "string") return "refused a valid record";
  const back = readDocument(currentFormat, text);
  if (back.issues || text.includes("\n")) return "wrote something other than a valid record on one line";
  const [before, after] = [value, back.value].map((one) => comparable(one, contract.current.root, dropsOptionalNull));
  return isDeepStrictEqual(before, after) ? undefined : "changed a record";
}

/** A value without the sign of zero, which integers lack in most languages, and perhaps without optional nulls. */
function comparable(value, shape, dropsOptionalNull) {
  if (shape?.kind === "nullable") return comparable(value, shape.inner, dropsOptionalNull);
  if (shape?.kind === "union") return comparable(value, variantOf(shape, value), dropsOptionalNull);
  if (typeof value !== "object" || value === null) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map((item) => comparable(item, shape?.items, dropsOptionalNull));
  return new Map(
    Object.entries(value).flatMap(([key, item]) => {
      const field = shape?.fields?.find((one) => one.key === key);
      if (dropsOptionalNull && item === null && field?.required === false) return [];
      return [[key, comparable(item, field?.shape ?? shape?.values, dropsOptionalNull)]];
    }),
  );
}
