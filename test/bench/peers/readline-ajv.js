// node readline-ajv.js VALIDATOR FILE
import { createReadStream } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [validator, file] = process.argv.slice(2);
const accepts = createRequire(import.meta.url)(validator);
let [records, invalid] = [0, 0];
createInterface({ input: createReadStream(file), crlfDelay: Infinity })
  .on("line", (line) => {
    records++;
    if (!accepts(JSON.parse(line))) invalid++;
  })
  .on("close", () => console.log(`${records} records, ${invalid} invalid`));
