// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export type { ConformanceCase } from "../../src/record/conformance-case.ts";
export { cases as conformanceCases, full as fullRecord, minimal as minimalRecord } from "./trace.v2/fixtures.ts";
/** The examples and cases of metadata.v1. */
export * as metadataV1 from "./metadata.v1/fixtures.ts";
/** The examples and cases of report.v1. */
export * as reportV1 from "./report.v1/fixtures.ts";
/** The examples and cases of trace.v1. */
export * as traceV1 from "./trace.v1/fixtures.ts";
/** The examples and cases of trace.v2. */
export * as traceV2 from "./trace.v2/fixtures.ts";
/** The examples and cases of xdist.v2. */
export * as xdistV2 from "./xdist.v2/fixtures.ts";
