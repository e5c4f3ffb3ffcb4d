/** Joins the lines of a description, and breaks them again between words to fit the width. */
export function wrapComment(lines: string[], width: number): string[] {
  const line = new RegExp(`\\S(?:.{0,${width - 1}}(?= |$)|\\S*)`, "g");
  return lines.join(" ").replace(/\s+/g, " ").trim().match(line) ?? [];
}
