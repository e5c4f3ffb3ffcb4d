// Code generated from schemas/report.v1.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan } from "./scanner.ts";
import type { RunReport } from "./types.ts";
import { validateRunReport } from "./validators.js";

export const format = { validate: validateRunReport, scan } as Format<RunReport>;
