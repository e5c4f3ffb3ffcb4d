import { Command, InvalidArgumentError, Option } from "commander";
import type { DeclareOptions } from "../../compat/index.ts";

type Waivers = NonNullable<DeclareOptions["waivers"]>;

function addWaiver(text: string, waivers: Waivers = []): Waivers {
  const [, name, reason] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || reason === undefined) throw new InvalidArgumentError("Write it as NAME=REASON.");
  return [...waivers, { name: name.replaceAll("%3D", "="), reason }];
}

export const declareCommand: Command = new Command("declare")
  .summary("declare a change to the schemas")
  .description("Write trace-compatibility.json for the schemas as they are now, unless the gate would refuse it.")
  .addOption(
    new Option("--decision <decision>", "how the contract relates to the one before it")
      .choices(["initial", "compatible", "new-major"])
      .makeOptionMandatory(),
  )
  .requiredOption("--rationale <text>", "why the contract changed")
  .option("--migration-note <text>", "how to migrate stored records; a new major needs it")
  .option("--waive <name=reason>", "vouch for a change that the gate reports as unknown (repeatable)", addWaiver)
  .option("--base <ref>", "a git revision that counts as released too")
  .addHelpText(
    "after",
    '\nExample:\n  rampart-trace declare --decision compatible --rationale "Add the optional field producer."',
  )
  .action(async ({ waive, ...options }: DeclareOptions & { waive?: Waivers }) => {
    const { declareContract, formatGateResult } = await import("../../compat/index.ts");
    const result = await declareContract({ ...options, waivers: waive });
    console.log(formatGateResult(result));
    console.log(result.passed ? "Wrote trace-compatibility.json; commit it with the schemas." : "Nothing was written.");
    if (!result.passed) process.exitCode = 1;
  });
