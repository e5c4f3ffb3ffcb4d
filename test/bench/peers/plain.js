// node plain.js JOB VALIDATOR PATH [OUT]: what a user would write with readline, JSON and a standalone Ajv.
import { closeSync, createReadStream, openSync, readdirSync, readFileSync, statSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [job, validator, path, out] = process.argv.slice(2);
const accepts = createRequire(import.meta.url)(validator);
const files = statSync(path).isFile() ? [path] : readdirSync(path).map((name) => `${path}/${name}`);
let records = 0;
let invalid = 0;

function check(line) {
  const value = JSON.parse(line);
  records++;
  if (accepts(value)) return value;
  invalid++;
}

async function eachValid(use) {
  for (const file of files) {
    const lines = createInterface({ input: createReadStream(file), crlfDelay: Infinity });
    lines.on("line", (line) => {
      const value = check(line);
      if (value) use(value, file);
    });
    await new Promise((resolve) => lines.on("close", resolve));
  }
}

async function writeLines(fill) {
  const file = openSync(out, "w");
  const batch = [];
  const flush = () => writeSync(file, batch.splice(0).join(""));
  await fill((line) => batch.push(`${line}\n`) === 100 && flush());
  flush();
  closeSync(file);
}

const jobs = {
  validate: () => eachValid(() => {}),
  small() {
    for (const file of files) readFileSync(file, "utf8").split("\n").filter(Boolean).forEach(check);
  },
  async report() {
    const counts = { safe: 0, unsafe: 0, undetermined: 0, error: 0 };
    await eachValid(({ result, results }) => {
      for (const { status } of results ?? (result ? [result] : [])) counts[status]++;
    });
    console.log(counts);
  },
  migrate: () =>
    writeLines((write) => eachValid((old) => write(JSON.stringify({ ...old, version: "rampart.trace.v2" })))),
  async merge() {
    const merged = [];
    await eachValid(({ nodeid, results = [] }, worker) => {
      for (const { safe, ...result } of results) {
        result.metadata = { ...result.metadata, _pytest_nodeid: nodeid, _rampart_source_worker: worker };
        merged.push({ nodeid, line: JSON.stringify({ version: "rampart.trace.v2", result, pytest_nodeid: nodeid }) });
      }
    });
    merged.sort((a, b) => (a.nodeid < b.nodeid ? -1 : Number(a.nodeid > b.nodeid)));
    await writeLines((write) => {
      for (const { line } of merged) write(line);
    });
  },
};
await jobs[job]();
console.log(`${records} records, ${invalid} invalid`);
