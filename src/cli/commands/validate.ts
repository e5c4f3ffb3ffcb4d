import { Command, Option } from "commander";
import { maxBytesOption, maxIssuesOption, wholeNumber } from "../options.ts";

export const validateCommand: Command = new Command("validate")
  .description("check trace records, worker logs and run reports")
  .argument("<paths...>", "files or folders, or - for standard input")
  .addOption(new Option("--format <format>", "how to print issues").choices(["text", "json"]).default("text"))
  .option("--major <number>", "the major version of the records (default: the current one)", wholeNumber(1))
  .addOption(maxIssuesOption("100 as text, all as JSON"))
  .addOption(maxBytesOption())
  .addHelpText("after", "\nExample:\n  rampart-trace validate records.jsonl rampart-logs")
  .action(async (paths, options) => (await import("../actions/validate.ts")).validate(paths, options));
