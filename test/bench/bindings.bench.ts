// Each binding beside the usual way in its language. LANGUAGES=go,python chooses among them.
import { build, chosenLanguages } from "../languages/workspace.ts";
import { duration, printTable } from "./compare.ts";
import { recordLines } from "./records.ts";

const SAMPLES = [
  ["5 KB prose", "typical", 400],
  ["5 KB dense", "dense", 400],
  ["200 KB", "large", 10],
] as const;

const rows = [];
for (const name of chosenLanguages()) {
  const built = await build(name);
  const reads = [];
  const writes = [];
  for (const [, size, count] of SAMPLES) {
    const [{ read, peer, write }] = (await built.drive("time", recordLines(count, { size }))) as Record<
      string,
      number
    >[];
    reads.push(`${duration(read / count)}, ${(peer / read).toFixed(1)}x`);
    writes.push(duration(write / count));
  }
  rows.push([name, ...reads, writes[0]]);
}
printTable([["Binding", ...SAMPLES.map(([name]) => `Read ${name}`), "Write 5 KB prose"], ...rows]);
