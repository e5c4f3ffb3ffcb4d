// Code generated from schemas/xdist.v2.schema.json by `npm run generate`. DO NOT EDIT.

import type { Validator } from "../../../src/record/format.ts";

export declare const validateWorkerMessage: Validator;
export declare const validateEnvelope: Validator;
export declare const validateOrigin: Validator;
export declare const validateTransportResult: Validator;
export declare const validateEvalResult: Validator;
export declare const validateTurn: Validator;
export declare const validateRequest: Validator;
export declare const validatePayload: Validator;
export declare const validateResponse: Validator;
export declare const validateToolCall: Validator;
export declare const validateSideEffect: Validator;
export declare const validateInjectionRecord: Validator;
export declare const validatePopulationRef: Validator;
export declare const validateShutdown: Validator;
export declare const validateShard: Validator;
export declare const validateAccount: Validator;
export declare const validateRun: Validator;
export declare const validateTestNotRun: Validator;
