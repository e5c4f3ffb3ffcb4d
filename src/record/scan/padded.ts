import { PADDING } from "./defer.ts";

/** A document's bytes, at the start of a view that has the scanner's padding after them. */
export interface Padded {
  bytes: Uint8Array;
  view: DataView;
  length: number;
}

/** Documents up to this size share one buffer, which grows as needed. A larger one has a buffer of its own. */
const MAX_SHARED_BYTES = 2 ** 22;
const encoder = /* @__PURE__ */ new TextEncoder();
let shared: Padded | undefined;

/** The result is good until the next call. A string must be well formed. */
export function pad(input: string | Uint8Array): Padded {
  if (typeof input === "string" && input.length * 3 > MAX_SHARED_BYTES) return pad(encoder.encode(input));
  if (typeof input !== "string" && input.length > MAX_SHARED_BYTES && hasPadding(input)) {
    return { bytes: input, view: new DataView(input.buffer, input.byteOffset), length: input.length };
  }
  const padded = bufferFor(typeof input === "string" ? input.length * 3 : input.length);
  if (typeof input === "string") padded.length = encoder.encodeInto(input, padded.bytes).written;
  else {
    padded.bytes.set(input);
    padded.length = input.length;
  }
  for (let offset = 0; offset < PADDING; offset += 4) padded.view.setInt32(padded.length + offset, 0);
  return padded;
}

function hasPadding({ buffer, byteOffset, length }: Uint8Array): boolean {
  const after = new Uint8Array(buffer, byteOffset + length).subarray(0, PADDING);
  return after.length === PADDING && after.every((byte) => byte === 0);
}

function bufferFor(length: number): Padded {
  if (length > MAX_SHARED_BYTES) return allocate(length);
  if (!shared || shared.bytes.length < length + PADDING) shared = allocate(Math.min(length * 2, MAX_SHARED_BYTES));
  return shared;
}

function allocate(length: number): Padded {
  const bytes = new Uint8Array(length + PADDING);
  return { bytes, view: new DataView(bytes.buffer), length };
}
