import type { ReportResult } from "../../../generated/typescript/current/report.ts";
import type { Result } from "../../../generated/typescript/current/trace.ts";
import type { TransportResult } from "../../../generated/typescript/current/xdist.ts";
import type { Format } from "../../record/format.ts";
import type { ReaderOptions } from "./input-event.ts";
import type { StoredResult } from "./scanned.ts";

/** How many levels a scan is to note, for a result at `resultLevel`. Its population is one further down. */
export function levelsFor({ detail }: ReaderOptions, resultLevel: number): number {
  return resultLevel + (detail === "parts" ? 100 : 1);
}

/**
 * A result without its turns. One that is plainly safe has only what counts and places it: its status, category,
 * duration, population and metadata.
 */
export function outlineOf<T extends Result | TransportResult | ReportResult>(
  stored: StoredResult<T>,
  format: Format<T>,
  { omitText }: ReaderOptions,
): T {
  const { document, span } = stored as StoredResult<TransportResult>;
  const isPlainlySafe =
    document.scalar(span, "status") === "safe" &&
    document.scalar(span, "safe") !== false &&
    !document.field(span, "rampart_truncated");
  if (!isPlainlySafe || omitText) return document.build(stored.span, format, document.field(span, "turns"));

  const metadata = document.field(span, "metadata");
  const population = document.field(span, "population");
  return {
    status: "safe",
    summary: "",
    harm_category: document.scalar(span, "harm_category"),
    duration_seconds: document.scalar(span, "duration_seconds"),
    population: population && {
      id: document.scalar(population, "id"),
      index: document.scalar(population, "index"),
      size: document.scalar(population, "size"),
      threshold: document.scalar(population, "threshold"),
    },
    metadata: metadata ? document.build(metadata) : {},
  } as T;
}
