// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

import { format as traceV1 } from "./trace.v1/format.ts";
import { format as traceV2 } from "./trace.v2/format.ts";

export * from "./current-format.ts";
export * as currentValidators from "./trace.v2/validators.js";

/** Every published major of the trace record, by number. */
export const traceFormats = { 1: traceV1, 2: traceV2 };
