import fc from "fast-check";

const TOKEN = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|true|false|null|[^\s]/gu;
const VALUES = ["null", "true", "0", "-1", "1.0", "1e0", "1.5", "1e400", "9007199254740992", "NaN", "01", "[]", "{}"];
const STRINGS = ['""', '"x"', '"safe"', '"\\ud800"', '"2025-02-29"', '"status"', '"index"', '"prompt"'];
const PUNCTUATION = ["", ",", ":", "{", "}", "[", "]", '"', "\\"];

/** JSON texts with one token replaced, or cut short. Most become invalid; some stay valid. */
export function damaged(texts: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const replacement = fc.oneof(...[VALUES, VALUES, STRINGS, PUNCTUATION].map((list) => fc.constantFrom(...list)));
  return fc.tuple(texts, fc.nat(), fc.option(replacement, { freq: 12 })).map(([text, pick, token]) => {
    const isValue = token !== null && !PUNCTUATION.includes(token);
    const tokens = [...text.matchAll(TOKEN)].filter(([found]) => !isValue || !PUNCTUATION.includes(found));
    const { 0: found, index } = tokens[pick % tokens.length];
    return text.slice(0, index) + (token === null ? "" : token + text.slice(index + found.length));
  });
}
