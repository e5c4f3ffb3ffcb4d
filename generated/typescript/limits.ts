// Code generated from schemas/limits.json by `npm run generate`. DO NOT EDIT.

export const MAX_DEPTH: number = 100;
export const MAX_INTEGER_DIGITS: number = 4000;
export const MAX_INTEGER_FIELD: number = 9007199254740991;
export const MAX_RECORD_BYTES: number = 67108864;
export const MAX_RECORD_VALUES: number = 4000000;
export const MAX_REPORT_BYTES: number = 524288000;
export const DEFAULT_RESULT_CAP_BYTES: number = 16777216;
export const MIN_RESULT_CAP_BYTES: number = 4096;
export const MAX_MARKER_NAME_BYTES: number = 512;
