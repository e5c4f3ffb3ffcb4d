// Each binding beside its language's plain JSON parse. LANGUAGES=go,python chooses among them.
import { build, chosenLanguages } from "../languages/workspace.ts";
import { recordLines } from "./records.ts";

for (const name of chosenLanguages()) {
  const built = await build(name);
  for (const [size, count] of [["typical", 400] as const, ["large", 10] as const]) {
    const lines = recordLines(count, { size });
    const [times] = await built.drive("time", lines);
    const [ours] = Object.values(times) as number[];
    console.log(`\n${name}: one record of ${Math.round(lines.join("").length / count / 1000)} KB`);
    for (const [job, ms] of Object.entries(times) as [string, number][]) {
      const microseconds = ((ms * 1000) / count).toFixed(1);
      console.log(`  ${job.padEnd(44)}${microseconds.padStart(10)} µs${(ms / ours).toFixed(2).padStart(9)}x`);
    }
  }
}
