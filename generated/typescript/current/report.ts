// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export * from "../report.v1/types.ts";
export * from "../report.v1/format.ts";
export * from "../report.v1/validators.js";
export * from "../report.v1/defaults.ts";

/** What a document of this version says that it is. */
export const VERSION = "rampart.report.v1";
