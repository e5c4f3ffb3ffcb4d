import { contract } from "../support/contract.ts";

const { cases, minimal, full } = await import(`../../generated/typescript/${contract.current.id}/fixtures.ts`);
const [small, large] = [minimal, full].map((record) => JSON.stringify(record));
const extra = (json: string) => `${small.slice(0, -1)},"extra":${json}}`;
const nested = (levels: number) => "[".repeat(levels) + "]".repeat(levels);
const { max_depth: depth, max_integer_digits: digits, max_record_values: maxValues } = contract.limits;

/** Values that are refused, unless a repeated key replaces them. Nesting is refused even then. */
const REPLACEABLE = ['"\\ud800"', '{"\\udc00":1}', "1e999", "7".repeat(digits + 1), "7".repeat(9000), nested(depth)];
const NUMBERS = [
  ..."-1 -1.0 0.0 1.5 1e2 1E+2 1e300 1e-400 -1e-400 0e999 1e-999999999 1e999999999 1e0000000001".split(" "),
  ..."1.00000000000000000001 0.99999999999999999999 9007199254740993 9007199254740991.0".split(" "),
  ..."1.7976931348623158e308 1.7976931348623159e308 18446744073709551616 -9223372036854775809".split(" "),
  `1${"0".repeat(308)}`,
  `1${"0".repeat(309)}`,
  `0.${"0".repeat(digits + 500)}1`,
  `${"1".repeat(199)}e99`,
];
const NOT_UTF8 = [[0xff], [0xc3], [0xc0, 0xaf], [0xed, 0xa0, 0x80], [0xf4, 0x90, 0x80, 0x80]];
/** Names that mean something to a language's model classes or JSON libraries. */
const KEYS = "model_config model_extra model_fields_set __class__ __dict__ _private self copy Extra extra".split(" ");

/** Documents, valid or not, on which JSON libraries are known to differ from each other. */
export const awkwardDocuments: (string | Uint8Array)[] = [
  ...REPLACEABLE.flatMap((json) => [extra(json), extra(`${json},"extra":1`)]),
  ...[...large.matchAll(/(?<=":)-?[\d.]+(?=[,}])/g)].flatMap(({ 0: found, index }) =>
    NUMBERS.map((number) => large.slice(0, index) + number + large.slice(index + found.length)),
  ),
  ...NUMBERS.map(extra),
  ...NOT_UTF8.map((bytes) => Buffer.from(extra(`"${String.fromCharCode(...bytes)}"`), "latin1")),
  Buffer.from(small, "utf16le"),
  ...KEYS.map((key) => large.replaceAll("{", `{"${key}":{"${key}":[null]},`).replaceAll(",}", "}")),
  // The last of two objects replaces the first, and is not merged with it.
  `${large.slice(0, -1)},${small.slice(1)}`,
  extra('{"a":1},"extra":{"b":2}'),
  extra(JSON.stringify(`${"[{".repeat(depth)}\\"1e999\\`)),
  extra(`["\\\\",${nested(depth)},"\\""]`),
  extra(`[${Array(depth * 2).fill("[]")}]`),
  extra('"\\ufffd \ufffd \\\\ud800"'),
  // A binding may take another way through a large record.
  ...cases
    .filter(({ valid, text }) => !valid && text.startsWith('{"'))
    .map(({ text }) => `{"padding":"${"x".repeat(2 ** 17)}",${text.slice(1)}`),
  // Beside the items, the record has 6 keys and 7 values.
  ...[0, 1].map((more) => extra(`[${"0,".repeat(maxValues - 14 + more)}0]`)),
  extra(nested(100_000)),
  "[".repeat(100_000),
  ...["null", "[]", "1", '"text"', "{}", " ", `${small}\0`, `${small}]`, `${small},`],
];
