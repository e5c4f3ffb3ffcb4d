// Code generated from schemas/metadata.v1.schema.json by `npm run generate`. DO NOT EDIT.

import type { Validator } from "../../../src/record/format.ts";

export declare const validateReservedMetadata: Validator;
export declare const validateOrigin: Validator;
export declare const validateClosedLog: Validator;
export declare const validateShard: Validator;
export declare const validateAccount: Validator;
export declare const validateRun: Validator;
export declare const validateTestNotRun: Validator;
