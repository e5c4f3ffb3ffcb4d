/** The length of a string as JSON Schema counts it. */
export function codePointLength(text: string): number {
  let length = 0;
  for (let index = 0; index < text.length; length++) index += (text.codePointAt(index) as number) > 0xffff ? 2 : 1;
  return length;
}

export function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Whether the text takes more than `maxBytes` in UTF-8. It is encoded only when its length leaves that open. */
export function exceedsBytes(text: string, maxBytes: number): boolean {
  return text.length * 3 > maxBytes && (text.length > maxBytes || utf8Length(text) > maxBytes);
}
