// Code generated from schemas/ by `npm run generate`. DO NOT EDIT.

export * from "../metadata.v1/types.ts";
export * from "../metadata.v1/format.ts";
export * from "../metadata.v1/validators.js";
export * from "../metadata.v1/defaults.ts";
