import { Command } from "commander";
import { maxBytesOption, maxIssuesOption } from "../options.ts";

export const migrateCommand: Command = new Command("migrate")
  .description("convert records of an earlier major to the current one")
  .argument("<file>", "the records, or - for standard input; it is never changed")
  .option("--out <file>", "where to write the converted records, as JSON Lines")
  .option("--dry-run", "only check that every record can be converted")
  .option("--force", "replace the output file if it exists")
  .option("--population-ids <file>", "a JSON object from test node id to the real id of its population")
  .addOption(maxIssuesOption("1000 on a terminal, else all"))
  .addOption(maxBytesOption())
  .addHelpText("after", "\nExample:\n  rampart-trace migrate old.jsonl --out new.jsonl")
  .action(async (path, options) => (await import("../actions/migrate.ts")).migrate(path, options));
