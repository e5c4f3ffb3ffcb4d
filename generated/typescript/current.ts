// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export * from "./trace.v2/entry.ts";
