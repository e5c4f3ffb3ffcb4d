// Code generated from schemas/limits.json by `npm run generate`. DO NOT EDIT.

export const MAX_DEPTH: number = 100;
export const MAX_INTEGER_DIGITS: number = 4000;
export const MAX_INTEGER_FIELD: number = 9007199254740991;
export const MAX_RECORD_BYTES: number = 67108864;
