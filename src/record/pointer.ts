export function toPointer(keys: readonly (string | number)[]): string {
  return keys.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** The key that one token of a JSON Pointer stands for. */
export function toKey(token: string): string {
  return token.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** Follows a JSON Pointer. Gives the keys on the way, as numbers where they index an array, and the value at the end. */
export function followPointer(root: unknown, pointer: string): { keys: (string | number)[]; value: unknown } {
  let value = root;
  const keys = pointer
    .split("/")
    .slice(1)
    .map((token) => {
      const key = Array.isArray(value) ? Number(token) : toKey(token);
      value = (value as Record<string, unknown> | null | undefined)?.[key];
      return key;
    });
  return { keys, value };
}
