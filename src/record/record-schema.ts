import type { StandardSchemaV1 } from "@standard-schema/spec";
import { type ResultRecord, validateRecord } from "../../generated/typescript/current.ts";
import { followPointer } from "./pointer.ts";

/** `validateRecord` as a Standard Schema, for libraries that take one. Each issue also keeps its `code`. */
export const recordSchema: StandardSchemaV1<ResultRecord> = {
  "~standard": {
    version: 1,
    vendor: "rampart-trace",
    validate(input) {
      const { value, issues } = validateRecord(input);
      if (!issues) return { value };
      return { issues: issues.map((issue) => ({ ...issue, path: followPointer(input, issue.path).keys })) };
    },
  },
};
