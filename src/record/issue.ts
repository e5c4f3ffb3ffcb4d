import { printable } from "./printable.ts";

/** Why a document was refused. The codes are stable; the wording of messages is not. */
export type IssueCode =
  | "syntax"
  | "unsupported-version"
  | "schema"
  | "integer-notation"
  | "non-finite"
  | "lone-surrogate"
  | "timestamp"
  | "index-range"
  | "limit"
  | "not-json";

/** One defect in a document. */
export interface Issue {
  code: IssueCode;
  /** A JSON Pointer. For a missing field it names the field, and for a rule across fields their object. */
  path: string;
  /** What is wrong, in one short line that is safe to print. */
  message: string;
}

/** A valid value, or at least one issue. */
export type Checked<T> = { value: T; issues?: undefined } | { value?: undefined; issues: Issue[] };

/** A document's further issues are not looked for. */
export const MAX_ISSUES = 100;

/** A document is invalid. */
export class SchemaError extends Error {
  override name = "SchemaError";
  /** Its defects: at least one, and at most 100. */
  readonly issues: Issue[];

  constructor(issues: Issue[]) {
    super(summarizeIssues(issues));
    this.issues = issues;
  }
}

/** A document has no version, or one that this reader does not take. */
export class UnsupportedSchemaVersionError extends SchemaError {
  override name = "UnsupportedSchemaVersionError";
}

export function refuse(code: IssueCode, path: string, message: string): { issues: Issue[] } {
  return { issues: [{ code, path, message }] };
}

export function valueOrThrow<T>({ value, issues }: Checked<T>): T {
  if (!issues) return value;
  throw new (issues[0]?.code === "unsupported-version" ? UnsupportedSchemaVersionError : SchemaError)(issues);
}

/** An issue as one line that is safe to print. */
export function formatIssue({ code, path, message }: Issue): string {
  return `${path && `${printable(path, 120)}  `}${message}  [${code}]`;
}

/** The first issue, and how many follow. */
export function summarizeIssues(issues: Issue[]): string {
  const more = issues.length > 1 ? ` (and ${issues.length - 1} more)` : "";
  return issues.slice(0, 1).map(formatIssue).join("") + more;
}

/** The issues of a part, as issues of the document that holds it at `path`. */
export function issuesUnder(path: string, issues: Issue[]): Issue[] {
  return issues.map((issue) => ({ ...issue, path: path + issue.path }));
}
