/** How JavaScript writes a constant. Any other spelling of it is left to the exact path. */
function spelling(value: string | boolean): Buffer {
  return Buffer.from(JSON.stringify(value));
}

/** The position after a constant that starts at `at`. */
export function afterLiteral(value: string | boolean, at: string): string {
  return `${at} + ${spelling(value).length}`;
}

/**
 * A test of whether a constant starts at `at`, four bytes at a time. The last word may overlap the one before it.
 * `head` names the first word, if the caller has read it already.
 */
export function isLiteral(value: string | boolean, at: string, head?: string): string {
  if (typeof value === "string" && !value.isWellFormed()) return "false";
  const bytes = spelling(value);
  const plus = (offset: number): string => (offset === 0 ? at : `${at} + ${offset}`);
  if (bytes.length < 4)
    return [...bytes].map((byte, offset) => `input.view.getUint8(${plus(offset)}) === ${byte}`).join(" && ");

  const offsets = Array.from({ length: Math.ceil(bytes.length / 4) }, (_, word) =>
    Math.min(word * 4, bytes.length - 4),
  );
  const wordAt = (offset: number): string => (offset === 0 && head) || `input.view.getInt32(${plus(offset)}, true)`;
  return offsets.map((offset) => `${wordAt(offset)} === ${hex(bytes.readInt32LE(offset))}`).join(" && ");
}

function hex(word: number): string {
  return `${word < 0 ? "-" : ""}0x${Math.abs(word).toString(16)}`;
}

/** A line comment that shows which constant a test is for. */
export function comment(value: string): string {
  return `// ${JSON.stringify(value).replace(/[^ -~]/g, "?")}`;
}
