// The library, a record at a time.
import { deserializeRecord, serializeRecord, validateRecord } from "../../dist/index.js";
import { ajvAccepts } from "./ajv.ts";
import { compare } from "./compare.ts";
import { parseLossless } from "./peers/lossless.js";
import { type RecordOptions, recordLines } from "./records.ts";

/** A job that takes the next input each time, so that the processor cannot learn one record by heart. */
function cycling<T>(inputs: T[], job: (input: T) => unknown) {
  let next = 0;
  return () => {
    if (!job(inputs[next++ % inputs.length])) throw new Error("A valid record was refused");
  };
}

const SAMPLES: [string, number, RecordOptions][] = [
  ["5 KB record", 300, {}],
  ["0.4 KB record", 300, { size: "small" }],
  ["200 KB record", 8, { size: "large" }],
  ["5 KB record with a big integer", 300, { bigIntegers: true }],
];

for (const [name, count, options] of SAMPLES) {
  // A trip through bytes gives flat strings, as reading a file does.
  const texts = recordLines(count, options).map((text) => Buffer.from(text).toString());
  await compare(`Read a ${name}`, {
    "`deserializeRecord`": cycling(texts, deserializeRecord),
    "JSON.parse + Ajv": cycling(texts, (text) => ajvAccepts(JSON.parse(text))),
    "lossless-json + Ajv": cycling(texts, (text) => ajvAccepts(parseLossless(text))),
  });
  if (options.bigIntegers) continue;

  const records = texts.map((text) => JSON.parse(text));
  await compare(`Write a ${name}`, {
    "`serializeRecord`": cycling(records, serializeRecord),
    "Ajv + JSON.stringify": cycling(records, (record) => ajvAccepts(record) && JSON.stringify(record)),
  });
  await compare(`Check a ${name} in memory`, {
    "`validateRecord`": cycling(records, (record) => validateRecord(record).value),
    Ajv: cycling(records, ajvAccepts),
  });
}
