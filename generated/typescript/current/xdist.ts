// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export * from "../xdist.v2/types.ts";
export * from "../xdist.v2/format.ts";
export * from "../xdist.v2/validators.js";
export * from "../xdist.v2/defaults.ts";

/** What a document of this version says that it is. */
export const VERSION = "rampart.xdist.v2";
