// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export type * from "../report.v1/types.ts";
