// node ata-chunks.js SCHEMA FILE: ata-validator's native batch call on whole lines, 1 MiB at a time.
import { openSync, readFileSync, readSync } from "node:fs";
import { Validator } from "ata-validator";

const [schema, path] = process.argv.slice(2);
const validator = new Validator(JSON.parse(readFileSync(schema, "utf8")));
const [file, buffer] = [openSync(path), Buffer.alloc(2 ** 20)];
let [records, invalid, kept] = [0, 0, 0];
for (let read = readSync(file, buffer); read > 0; read = readSync(file, buffer, kept, buffer.length - kept)) {
  const end = buffer.lastIndexOf("\n", kept + read - 1);
  const verdicts = validator.isValidParallel(buffer.subarray(0, end));
  records += verdicts.length;
  invalid += verdicts.filter((valid) => !valid).length;
  kept = buffer.copy(buffer, 0, end + 1, kept + read);
}
console.log(`${records} records, ${invalid} invalid`);
