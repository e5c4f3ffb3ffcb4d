// Code generated from schemas/xdist.v2.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan, scanResult } from "./scanner.ts";
import type { WorkerMessage, TransportResult } from "./types.ts";
import { validateWorkerMessage, validateTransportResult } from "./validators.js";

export const format = {
  stamp: { key: "schema", value: "rampart.xdist.v2" },
  validate: validateWorkerMessage,
  scan,
} as Format<WorkerMessage>;

/** One result of a document, which may nest as deep as that of a record. */
export const resultFormat = {
  validate: validateTransportResult,
  scan: scanResult,
  maxDepth: 99,
} as Format<TransportResult>;
