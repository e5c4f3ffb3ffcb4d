import type { Floats } from "./floats.ts";
import type { IssueCode } from "./issue.ts";
import type { Scanner } from "./scan/defer.ts";

/** One version of one kind of document, as the generator describes it. */
export interface Format<T = unknown> {
  /** The constant field by which a document names its version. */
  stamp?: { key: string; value: string };
  validate: Validator;
  /** The fast path. It must come from the same schema as `validate`. */
  scan?: Scanner;
  /** The deepest nesting, if it is not that of a record. */
  maxDepth?: number;
  /** The largest text, if it is not that of a record. */
  maxBytes?: number;
  /** The most keys and values, if that does not follow from the largest text. */
  maxValues?: number;
  /** Never present: it ties a format to the type of its documents. */
  document?: T;
}

export interface ValidationContext {
  /** Present only when the value was parsed from text, and so may be changed. */
  floats?: Floats;
}

/** A generated Ajv validator. */
export interface Validator {
  (this: ValidationContext, value: unknown): boolean;
  errors?: ValidatorError[] | null;
}

export type ValidatorError = { instancePath: string } & (
  | { keyword: "required"; params: { missingProperty: string } }
  | { keyword: "type"; params: { type: string | string[] } }
  | { keyword: "enum"; params: { allowedValues: unknown[] } }
  | { keyword: "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum"; params: { limit: number } }
  | { keyword: "minLength" | "maxLength" | "minItems" | "maxItems"; params: { limit: number } }
  | { keyword: "if" | "false schema"; params: object }
  | { keyword: "numeric" | "matches" | "lessThan" | "unmet"; params: RuleError }
);

export interface RuleError {
  code: IssueCode;
  message: string;
  /** The fields that a cross-field rule looks at. */
  keys: string[];
}
