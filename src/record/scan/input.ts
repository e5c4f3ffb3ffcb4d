/** Zero bytes follow the document. No JSON token takes one, so nothing looks out for the end, and a step may read ahead. */
export const PADDING = 16;

const SHARED_BYTES = 2 ** 22;
const shared = /* @__PURE__ */ new Uint8Array(SHARED_BYTES + PADDING);
const sharedView = /* @__PURE__ */ new DataView(shared.buffer);
const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The UTF-8 that is being scanned. Scans never overlap, so documents are copied into one buffer: for as long as `view`
 * stays the same, V8 compiles its address and length into the scanner. Only a large document has a view of its own.
 */
export const input = { view: sharedView as DataView };

/** Makes a document the input, and gives its length in bytes. A string must be well formed. */
export function load(document: string | Uint8Array): number {
  const isText = typeof document === "string";
  if (document.length * (isText ? 3 : 1) > SHARED_BYTES) return loadLarge(isText ? encoder.encode(document) : document);
  unload();
  const length = isText ? encoder.encodeInto(document, shared).written : document.length;
  if (!isText) shared.set(document);
  for (let offset = 0; offset < PADDING; offset += 4) sharedView.setInt32(length + offset, 0);
  return length;
}

/** Lets go of a large document. */
export function unload(): void {
  if (input.view !== sharedView) input.view = sharedView;
}

/** Bytes that happen to have the padding after them, as those from the framer do, are scanned where they lie. */
function loadLarge(bytes: Uint8Array): number {
  const after = new Uint8Array(bytes.buffer, bytes.byteOffset + bytes.length).subarray(0, PADDING);
  const isPadded = after.length === PADDING && after.every((byte) => byte === 0);
  const padded = isPadded ? bytes : new Uint8Array(bytes.length + PADDING);
  if (!isPadded) padded.set(bytes);
  input.view = new DataView(padded.buffer, padded.byteOffset);
  return bytes.length;
}

/** The source text between two positions that have been scanned. */
export function sourceOf(start: number, end: number): string {
  const { buffer, byteOffset } = input.view;
  return decode(new Uint8Array(buffer, byteOffset + start, end - start));
}

export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** The input with `spare` bytes after it, in a place where it may be changed. */
export function draftOf(length: number, spare: number): Uint8Array {
  const { buffer, byteOffset } = input.view;
  if (input.view === sharedView && length + spare <= SHARED_BYTES) return shared.subarray(0, length + spare);
  const draft = new Uint8Array(length + spare);
  draft.set(new Uint8Array(buffer, byteOffset, length));
  return draft;
}
