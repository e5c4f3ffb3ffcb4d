import type { Result } from "../../../generated/typescript/current/trace.ts";
import { validateResult } from "../../../generated/typescript/current/trace.ts";
import type { TransportResult, WorkerMessage } from "../../../generated/typescript/current/xdist.ts";
import { format, validateTransportResult } from "../../../generated/typescript/current/xdist.ts";
import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { Format } from "../../record/format.ts";

/** A result is one level down in a record and two in an envelope, and may itself nest as deep in either. */
export const resultFormat: Format<Result> = { validate: validateResult, maxDepth: MAX_DEPTH - 1 };
export const sentResultFormat: Format<TransportResult> = { validate: validateTransportResult, maxDepth: MAX_DEPTH - 1 };
export const messageFormat: Format<WorkerMessage> = { ...format, maxDepth: MAX_DEPTH + 1 };
