// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export { format as currentFormat } from "./trace.v2/format.ts";

export const currentMajor = 2;
