// The library, a record at a time.
import { deserializeRecord, serializeRecord, validateRecord } from "../../dist/index.js";
import { ajvAccepts } from "./ajv.ts";
import { duration, median, printTable, timeInTurn } from "./compare.ts";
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
  ["0.4 KB", 300, { size: "small" }],
  ["5 KB prose", 300, {}],
  ["5 KB dense", 300, { size: "dense" }],
  ["200 KB", 8, { size: "large" }],
];

const rows = new Map<string, string[]>();
for (const [, count, options] of SAMPLES) {
  // A trip through bytes gives flat strings, as reading a file does.
  const texts = recordLines(count, options).map((text) => Buffer.from(text).toString());
  const records = texts.map((text) => JSON.parse(text));
  for (const jobs of [
    {
      "`deserializeRecord`": cycling(texts, deserializeRecord),
      "JSON.parse + Ajv": cycling(texts, (text) => ajvAccepts(JSON.parse(text))),
      "lossless-json + Ajv": cycling(texts, (text) => ajvAccepts(parseLossless(text))),
    },
    {
      "`serializeRecord`": cycling(records, serializeRecord),
      "Ajv + JSON.stringify": cycling(records, (record) => ajvAccepts(record) && JSON.stringify(record)),
    },
    {
      "`validateRecord`": cycling(records, (record) => validateRecord(record).value),
      Ajv: cycling(records, ajvAccepts),
    },
  ]) {
    const times = await timeInTurn(jobs);
    const [ours] = [...times.values()].map(median);
    for (const [name, all] of times) {
      const cell = name.startsWith("`") ? duration(ours) : `${(median(all) / ours).toFixed(2)}x`;
      rows.set(name, [...(rows.get(name) ?? [name]), cell]);
    }
  }
}
printTable([["Call, or its peer", ...SAMPLES.map(([name]) => name)], ...rows.values()]);
