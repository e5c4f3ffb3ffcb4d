import { Command, Option } from "commander";
import type { DiffFormat, DiffOptions } from "../../compat/diff/index.ts";
import { wholeNumber } from "../options.ts";

export const diffCommand: Command = new Command("diff")
  .description("show what a change to a JSON Schema breaks, with a record that proves each break")
  .argument("<old>", "the schema before the change")
  .argument("<new>", "the schema after it")
  .addOption(
    new Option("--writers <which>", "whether writers emit only the keys that their schema declares, or any valid key")
      .choices(["declared", "any"])
      .default("declared"),
  )
  .addOption(new Option("--format <format>", "the output").choices(["text", "json", "markdown"]).default("text"))
  .option("--max-steps <n>", "the work allowed for each direction before it is unknown", wholeNumber(1))
  .addHelpText(
    "after",
    `
Exits with 1 unless both directions are compatible and no meaning changed.

Example:
  rampart-trace diff schemas/trace.v1.schema.json schemas/trace.v2.schema.json`,
  )
  .action(async (oldFile: string, newFile: string, options: DiffOptions & { format: DiffFormat }) => {
    const { diffFiles } = await import("../../compat/diff/diff-files.ts");
    const { formatDiff, isCompatible } = await import("../../compat/diff/index.ts");
    const diff = diffFiles(oldFile, newFile, options);
    console.log(formatDiff(diff, options.format));
    if (!isCompatible(diff)) process.exitCode = 1;
  });
