/** Orders strings as Python does. `<` compares UTF-16 units, which puts an emoji before U+FFFD. */
export function compareCodePoints(a: string, b: string): number {
  if (a === b) return 0;
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
