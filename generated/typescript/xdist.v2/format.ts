// Code generated from schemas/xdist.v2.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan } from "./scanner.ts";
import type { WorkerMessage } from "./types.ts";
import { validateWorkerMessage } from "./validators.js";

export const format = {
  stamp: { key: "schema", value: "rampart.xdist.v2" },
  validate: validateWorkerMessage,
  scan,
} as Format<WorkerMessage>;
