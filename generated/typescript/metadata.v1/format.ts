// Code generated from schemas/metadata.v1.schema.json by `npm run generate`. DO NOT EDIT.

import type { Format } from "../../../src/record/format.ts";
import { scan } from "./scanner.ts";
import type { ReservedMetadata } from "./types.ts";
import { validateReservedMetadata } from "./validators.js";

export const format = { validate: validateReservedMetadata, scan } as Format<ReservedMetadata>;
