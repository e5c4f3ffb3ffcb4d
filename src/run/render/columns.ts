import stringWidth from "string-width";

const segmenter = new Intl.Segmenter();

/** Breaks a line into lines of at most `width` terminal columns, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(/(?<= )/)) {
    const isTooLong = stringWidth(word.trimEnd()) > width;
    for (const piece of isTooLong ? Array.from(segmenter.segment(word), ({ segment }) => segment) : [word]) {
      if (stringWidth((line + piece).trimEnd()) > width) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += piece;
    }
  }
  return [...lines, line.trimEnd()];
}

/** Pads or cuts a line to exactly `width` terminal columns. */
export function fit(text: string, width: number): string {
  let fitted = text;
  if (stringWidth(text) > width) {
    fitted = "";
    for (const { segment } of segmenter.segment(text)) {
      if (stringWidth(`${fitted}${segment}...`) > width) break;
      fitted += segment;
    }
    fitted += "...";
  }
  return fitted + " ".repeat(width - stringWidth(fitted));
}
