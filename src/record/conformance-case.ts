/** A JSON text with the verdict that every implementation must give it. */
export interface ConformanceCase {
  name: string;
  /** The document as written, since a parsed value cannot tell `1.0` from `1`. */
  text: string;
  valid: boolean;
  /** Whether the JSON Schema alone accepts it, without the rules and limits. */
  schemaValid: boolean;
  /** The code of the first issue. Absent in a valid case. */
  code?: string;
  /** The JSON Pointer of the first issue, or of an ancestor. Absent in a valid case. */
  path?: string;
}

/** A stream of JSON Lines, with all that a reader must give for it. */
export interface StreamCase {
  name: string;
  /** Its bytes. */
  hex: string;
  /** The size limit of a record for this case. */
  maxBytes: number;
  entries: StreamEntry[];
}

/** What a reader gives for one line that is not blank. */
export interface StreamEntry {
  line: number;
  /** That of the first issue. Absent for a valid record. */
  code?: string;
  /** The message must say that the line was "cut short". */
  cutShort?: true;
}

/** Cases as JSON Lines, the form in which other languages get them. */
export function caseLines(cases: (ConformanceCase | StreamCase)[]): string {
  return cases.map((one) => `${JSON.stringify(one)}\n`).join("");
}
