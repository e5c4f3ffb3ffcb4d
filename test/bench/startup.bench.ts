// What it costs to begin: in a program, on the command line, and in a browser's download.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { schemaPath } from "./ajv.ts";
import { bundleSize } from "./bundle-size.ts";
import { interleaved, printTable, ratioTable } from "./compare.ts";
import { command, compareProcesses, fromRoot, run, withScratch } from "./processes.ts";
import { recordLines } from "./records.ts";

const ROUNDS = 21;
const urlOf = (path: string) => JSON.stringify(pathToFileURL(fromRoot(path)));
const [record] = recordLines(1);

const FIRST_RECORD = {
  "`deserializeRecord`": `const { deserializeRecord } = await import(${urlOf("dist/index.js")});
    deserializeRecord(text);`,
  "Ajv, compiling at run time": `const { Ajv2020 } = await import(${urlOf("node_modules/ajv/dist/2020.js")});
    const schema = JSON.parse(readFileSync(${JSON.stringify(schemaPath("trace.v2"))}, "utf8"));
    if (!new Ajv2020({ strict: false }).validate(schema, JSON.parse(text))) process.exit(1);`,
};

withScratch((file) => {
  const times = interleaved(FIRST_RECORD, ROUNDS, (code) => {
    const script = `import { readFileSync } from "node:fs";
      const text = ${JSON.stringify(record)};
      const start = performance.now();
      ${code}
      const elapsed = performance.now() - start;
      console.log(String(elapsed));`;
    writeFileSync(file("first.mjs"), script);
    return Number(run({ args: [file("first.mjs")] }).stdout);
  });
  printTable(ratioTable("Import, and read a first record", times));

  writeFileSync(file("empty.mjs"), "");
  writeFileSync(file("small.jsonl"), `${record}\n`);
  const jobs = {
    "An empty Node process": { args: [file("empty.mjs")] },
    "`validate`": command(["validate", file("small.jsonl")], { prints: "1 record, 0 invalid" }),
  };
  compareProcesses("One file of one record", jobs, ROUNDS);
});

const sizes = [];
for (const names of ["{ deserializeRecord }", "*"])
  sizes.push([`\`${names}\``, `${((await bundleSize(names)) / 1000).toFixed(1)} kB`]);
printTable([["Browser bundle of", "Minified and gzipped"], ...sizes]);
