// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export * from "../trace.v2/types.ts";
export * from "../trace.v2/format.ts";
export * from "../trace.v2/validators.js";
export * from "../trace.v2/defaults.ts";

/** What a document of this version says that it is. */
export const VERSION = "rampart.trace.v2";
