import { Command, Option } from "commander";
import { allowSkippedOption, commitOption, maxBytesOption, workersOption } from "../options.ts";

export const reportCommand: Command = new Command("report")
  .description("sum up a run and give its verdict")
  .argument("<paths...>", "trace records, worker logs or run reports: files, folders, or - for standard input")
  .addOption(
    new Option("--format <format>", "the report's format")
      .choices(["text", "json", "markdown", "junit"])
      .default("text"),
  )
  .option("--out <file>", "write the report to a file, not to standard output")
  .addOption(allowSkippedOption())
  .addOption(commitOption())
  .addOption(workersOption())
  .addOption(maxBytesOption())
  .addHelpText("after", "\nExample:\n  rampart-trace report rampart-logs --format junit --out junit.xml")
  .action(async (paths, options) => (await import("../actions/report.ts")).report(paths, options));
