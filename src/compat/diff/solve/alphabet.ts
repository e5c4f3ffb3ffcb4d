import { cached } from "../../../common/maps.ts";

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const ASCII = [...range(0x61, 0x7a), ...range(0x30, 0x39), ...range(0x41, 0x5a), ...range(0x20, 0x7e), 0x0a];
/** All of ASCII, the most readable first, then a letter, a space and a line break from beyond it. */
const COMMON = [...new Set([...ASCII, ...range(0, 0x7f), 0xe9, 0xa0, 0x2028])];
/** Only a set that is written with one of these can tell apart characters that `COMMON` does not stand for. */
const BEYOND_ASCII = /[^\0-\x7f]|\\[pPu]|\\x[^0-7]/;
/** Runs of code points in which no two neighbours form a surrogate pair. */
const BLOCKS = [
  [0x80, 0xdbff],
  [0xdc00, 0x10ffff],
] as const;

const MAX_CACHED = 1000;

const known = new Map<string, number[]>();
let blockTexts: WeakRef<string[]> | undefined;

/** The code points above ASCII at which a set begins or ends. */
function boundaries({ source, flags }: RegExp): number[] {
  const literal = /^\^\\u\{(\w+)\}\$$/.exec(source)?.[1];
  if (literal) return [0, 1].map((offset) => Math.min(Number.parseInt(literal, 16) + offset, 0x10ffff));
  const texts =
    blockTexts?.deref() ??
    BLOCKS.map(([from, to]) =>
      range(from, to)
        .map((code) => String.fromCodePoint(code))
        .join(""),
    );
  blockTexts = new WeakRef(texts);
  // The runs are bounded so that the engine needs little memory. A boundary too many does no harm.
  const runs = new RegExp(`${source.slice(1, -1)}{1,4096}`, `g${flags}`);
  return texts.flatMap((text) =>
    [...text.matchAll(runs)].flatMap(({ index, 0: run }) =>
      [index, index + run.length].flatMap((at) => text.codePointAt(at) ?? []),
    ),
  );
}

/** One character for each combination of the sets that a character can be in. */
export function alphabetOf(sets: RegExp[]): string[] {
  if (known.size > MAX_CACHED) known.clear();
  const distinct = [...new Map([/^\w$/u, ...sets].map((set) => [String(set), set])).values()];
  const wide = distinct.filter(({ source }) => BEYOND_ASCII.test(source));
  const scanned = wide.length === 0 ? [] : [...wide, /^\s$/u, /^.$/u];
  const extra = scanned.flatMap((set) => cached(known, String(set), () => boundaries(set)));
  const byMembership = new Map<string, string>();
  for (const code of new Set([...COMMON, ...extra, ...BLOCKS.map(([from]) => from)])) {
    const character = String.fromCodePoint(code);
    cached(byMembership, distinct.map((set) => Number(set.test(character))).join(""), () => character);
  }
  return [...byMembership.values()];
}
