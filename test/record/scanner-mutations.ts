// Ways to damage JSON, aimed at the places where a byte scanner and a parser could disagree.
import { contract } from "../support/contract.ts";

type Random = () => number;

const { max_integer_digits: DIGITS, max_depth: DEPTH } = contract.limits;
/** Texts are handled as Latin-1, so that one character is one byte. */
const TOKEN = /"(?:[^"\\]|\\.)*"|[^\s"{}[\],:]+|\S/gs;

const NUMBERS = `0 -0 1 -1 2 3 7 10 00 01 -01 - +1 1. .5 1.0 -0.0 0.5 1.5 1e0 1E+0 1e-0 1e 1e+ 1e-7 1.e1 0x1 1_0 1e308
  1.8e308 -1e400 1e-400 0e999 0.1e310 1.0000000000000001 1.0000000000000003 0.99999999999999999 999999999999999
  9007199254740991 9007199254740992 9007199254740993 -9007199254740991 -9007199254740992 18446744073709551617
  NaN Infinity -Infinity`.split(/\s+/);
const LONG_NUMBERS = [308, 309, 310, DIGITS, DIGITS + 1].flatMap((length) =>
  ["", ".0", "e-1", "e-400"].flatMap((tail) => ["9".repeat(length) + tail, `-${"1".repeat(length)}${tail}`]),
);
const VALUES = `null true false nul nulll tru fals falsE True "" "a" "ab" "abcd" [] {} [[]] [0] [0,1] [0,1,2,3] [null]
  [""] [{}] {"":0} {"__proto__":18446744073709551617} [,] [0,] {,} {"a"} {"a":} {"a":0,} [} {] /**/ 'a'`.split(/\s+/);
const IN_STRINGS = [
  ...String.raw`\ \\ \" " \/ \b \f \n \r \t \a \0 \x41 \U0041 \u \u0 \u004 \u004g \u0041 \u0000 \ud7ff \ue000 \ud800 \udbff
    \udc00 \uDFFF \ud83d\ude00 \uD83D\uDE00 \ud83d\ud83d \ude00\ud83d \udc00\udc00 \ud83d\n \ud83d\ue000 \udc001`.split(
    /\s+/,
  ),
  ...`00 09 0a 1f 7f 80 bf c080 c1bf c2 c280 c2c0 dc dc80 dfbf e0809f e09fbf e0a080 e180 e1807f ed9fbf eda080 edbfbf ee8080
    efbbbf efbfbd efbfbf f08fbfbf f0908080 f09f98 f09f9880 f48fbfbf f4908080 f5808080 f888808080 ff eda0bdedb880`
    .split(/\s+/)
    .map((hex) => Buffer.from(hex, "hex").toString("latin1")),
];
const BETWEEN_TOKENS = [...' \t\r\n\f\v\0,:[]{}"', "  ", "\xc2\xa0", "\xef\xbb\xbf"];

/** Applies one to three mutations. `donor` is another document, from which parts are borrowed. */
export function mutate(bytes: Buffer, donor: Buffer, random: Random): Buffer {
  let text = bytes.toString("latin1");
  for (let count = 1 + Math.floor(random() ** 3 * 3); count > 0; count--) {
    text = mutateOnce(text, donor.toString("latin1"), random);
  }
  return Buffer.from(text, "latin1");
}

interface Member {
  /** Where the key starts and ends, where the value starts, and where it ends. */
  at: [number, number, number, number];
  key: string;
  value: string;
}

/** One member of some object in the text, which need not be valid. */
function someMember(text: string, random: Random): Member | undefined {
  const keys = /"\w*"(?=\s*:)/g;
  keys.lastIndex = Math.floor(random() * text.length);
  const key = keys.exec(text) ?? keys.exec(text);
  if (!key) return undefined;
  const keyEnd = keys.lastIndex;
  const start = text.indexOf(":", keyEnd) + 1;
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    if (token[0] === "{" || token[0] === "[") depth++;
    else if (token[0] === "}" || token[0] === "]") depth--;
    const end = TOKEN.lastIndex;
    if (depth <= 0) return { at: [key.index, keyEnd, start, end], key: key[0], value: text.slice(start, end) };
  }
  return undefined;
}

function mutateOnce(text: string, donor: string, random: Random): string {
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(list: T[]) => list[below(list.length)];
  const put = (start: number, end: number, part: string) => text.slice(0, start) + part + text.slice(end);
  const anywhere = below(text.length + 1);
  const [member, other] = [someMember(text, random), someMember(donor, random)];
  if (!member || !other) return put(anywhere, anywhere, pick(BETWEEN_TOKENS));

  const { key, value } = member;
  const [keyStart, keyEnd, start, end] = member.at;
  const someValue = () => pick(pick([VALUES, NUMBERS, [other.value]]));
  const escaped = (token: string) => {
    const at = 1 + below(token.length - 2);
    return `${token.slice(0, at)}\\u${token.charCodeAt(at).toString(16).padStart(4, "0")}${token.slice(at + 1)}`;
  };
  const nested = (depth: number) =>
    pick([
      ["[", "]"],
      ['{"":', "}"],
    ])
      .map((part) => part.repeat(depth))
      .join("0");
  const inValue = start + 1 + below(value.length - 1);
  const boundary = pick([0, text.length, ...member.at]);

  return pick([
    () => put(anywhere, anywhere + 1, String.fromCharCode(below(256))),
    () => put(anywhere, anywhere + 1, String.fromCharCode(text.charCodeAt(anywhere) ^ (1 << below(8)))),
    () => put(anywhere, anywhere + 1 + below(3), ""),
    () => put(anywhere, below(text.length), ""),
    () => put(boundary, boundary + below(2), pick(BETWEEN_TOKENS)),
    () => put(inValue, inValue, pick(IN_STRINGS)),
    () => put(inValue, inValue + 1, String(below(10))),
    () => put(keyEnd - 1, keyEnd - 1, pick(IN_STRINGS)),
    () => put(start, end, someValue()),
    () => put(start, end, pick(NUMBERS)),
    () => put(start, end, `"${pick(IN_STRINGS)}${pick(IN_STRINGS)}"`),
    () => put(start, end, escaped(value.trim())),
    () => put(keyStart, keyEnd, other.key),
    () => put(keyStart, keyEnd, escaped(key)),
    () => put(keyStart, end + (text[end] === "," ? 1 : 0), ""),
    () => put(keyStart, keyStart, `${pick([key, escaped(key)])}:${someValue()},`),
    () => put(end, end, `,${pick([key, escaped(key)])}:${someValue()}`),
    () => put(end, end, `,${other.key}:${other.value}`),
    () => put(end, end, `,${pick([key, '"extra"'])}:${pick([pick(LONG_NUMBERS), nested(DEPTH + 2 - below(12))])}`),
  ])();
}
