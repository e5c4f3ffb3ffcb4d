import { Command } from "commander";

export const cutCommand: Command = new Command("cut")
  .summary("start the next major")
  .description("Freeze the current major of the trace schema, and start the next one as a copy of it.")
  .addHelpText("after", "\nExample:\n  rampart-trace cut")
  .action(async () => {
    const { cutMajor, formatCutResult } = await import("../../compat/index.ts");
    const result = await cutMajor();
    console.log(formatCutResult(result));
    if (result.problems.length > 0) process.exitCode = 1;
  });
