// Code generated from schemas/metadata.v1.schema.json by `npm run generate`. DO NOT EDIT.

/** What RAMPART reads for an absent field. The codec never fills these in. */
export const defaults = {} as const;
