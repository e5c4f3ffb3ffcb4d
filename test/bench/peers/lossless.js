import { isInteger, parse } from "lossless-json";

const toNumber = (text) => (isInteger(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text));

/** Parses as this package does: an integer that a number cannot hold becomes a bigint. */
export const parseLossless = (text) => parse(text, null, toNumber);
