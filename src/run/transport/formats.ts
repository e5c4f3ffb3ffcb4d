import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { Result } from "../../../generated/typescript/trace.v2/types.ts";
import { validateResult } from "../../../generated/typescript/trace.v2/validators.js";
import { format } from "../../../generated/typescript/xdist.v2/format.ts";
import type { Envelope, TransportResult, WorkerMessage } from "../../../generated/typescript/xdist.v2/types.ts";
import { validateTransportResult } from "../../../generated/typescript/xdist.v2/validators.js";
import type { Format } from "../../record/format.ts";

export const TRANSPORT_VERSION = format.stamp?.value as Envelope["schema"];

/** A result is one level down in a record and two in an envelope, and may itself nest as deep in either. */
export const resultFormat: Format<Result> = { validate: validateResult, maxDepth: MAX_DEPTH - 1 };
export const sentResultFormat: Format<TransportResult> = { validate: validateTransportResult, maxDepth: MAX_DEPTH - 1 };
export const messageFormat: Format<WorkerMessage> = { ...format, maxDepth: MAX_DEPTH + 1 };
