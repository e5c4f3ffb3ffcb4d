import { format, type WorkerMessage } from "../../../generated/typescript/current/xdist.ts";
import { MAX_DEPTH } from "../../../generated/typescript/limits.ts";
import type { Format } from "../../record/format.ts";

/** A result is one level down in a record and two in an envelope, and may itself nest as deep in either. */
export const messageFormat: Format<WorkerMessage> = { ...format, maxDepth: MAX_DEPTH + 1 };
