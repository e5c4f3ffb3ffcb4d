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
