// Runs every benchmark in this folder, or those named: npm run bench -- codec diff
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const SUFFIX = ".bench.ts";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}`);

execSync("npm install --silent", { cwd: new URL("peers", import.meta.url), stdio: "inherit" });
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of chosen) await import(`./${name}${SUFFIX}`);
