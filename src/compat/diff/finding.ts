/** A JSON Schema as parsed JSON. Without `$schema` it is read as 2020-12, unless only an older draft fits it. */
export type JsonSchema = boolean | { readonly [keyword: string]: unknown };

/** `compatible` is proved, `breaking` has a witness, and `unknown` is neither. */
export type Verdict = "compatible" | "breaking" | "unknown";

/** Options of `diffSchemas`. */
export interface DiffOptions {
  /**
   * What a writer may emit. `declared`, the default: only the keys that its schema declares, but anything in a map.
   * `any`: every document that its schema accepts.
   */
  writers?: "declared" | "any";
  /** Documents that the old schema may refer to, by file name relative to it. They are also found by their `$id`. */
  beforeRefs?: Record<string, JsonSchema>;
  /** The same for the new schema. */
  afterRefs?: Record<string, JsonSchema>;
  /** The work allowed for each direction before it gives `unknown`. The default, 50 million, takes some seconds. */
  maxSteps?: number;
}

/** One consequence of a change. */
export interface Finding {
  /** The direction that is affected, a change of `meaning` that validation cannot see, or a harmless `notice`. */
  kind: "old-records" | "old-readers" | "meaning" | "notice";
  /**
   * A stable id. A direction has `break` or `undecided`, and `meaning` may be `undecided` too. The last three are
   * notices.
   */
  code:
    | "break"
    | "undecided"
    | "field-removed"
    | "definition-removed"
    | "value-removed"
    | "default-changed"
    | "format-changed"
    | "object-closed"
    | "object-opened"
    | "format-added"
    | "ignored-keyword"
    | "dialect-assumed";
  /**
   * `#` and a JSON Pointer, after the document's name unless it is the main one. It points into the schema that
   * refuses (the new one for `old-records`, the old one for `old-readers`), or else into the one that has the keyword.
   */
  schemaPath: string;
  /** A plain sentence. */
  message: string;
  /** On every `break`: a whole document that the writer's schema accepts and the reader's refuses. */
  witness?: unknown;
  /** In a schema of definitions alone: the name of the one that the witness is a document of. */
  definition?: string;
  /** On a notice that repeats: its other places. */
  alsoAt?: string[];
}

/** What changed between two schemas. */
export interface SchemaDiff {
  /** Whether the new schema takes all that an old writer can write. */
  oldRecords: Verdict;
  /** Whether the old schema takes all that a new writer can write. */
  oldReaders: Verdict;
  /** Ordered by kind, then by `schemaPath`. */
  findings: Finding[];
}

/** Whether both directions are compatible and no meaning changed. Notices do not count. */
export function isCompatible(diff: SchemaDiff): boolean {
  return diff.findings.every((finding) => finding.kind === "notice");
}
