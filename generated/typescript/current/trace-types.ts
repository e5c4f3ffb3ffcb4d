// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export type * from "../trace.v2/types.ts";
