// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export type * from "../xdist.v2/types.ts";
