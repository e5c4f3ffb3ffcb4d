import { Command, Option } from "commander";
import { checkGoModule, checkJavaPackage, GO_MODULE, JAVA_PACKAGE, LANGUAGES } from "../vendor/settings.ts";

export const vendorCommand: Command = new Command("vendor")
  .summary("copy the schemas and a language's binding into your project")
  .description(
    "Copy a binding into a folder, with the schemas, the rules, the conformance cases and their checksums. " +
      "Run it again to update the copy. It never overwrites a file that it did not write or that was edited.",
  )
  .addOption(
    new Option("--lang <language>", 'the binding, or "schema" for the data alone')
      .choices(LANGUAGES)
      .makeOptionMandatory(),
  )
  .requiredOption("--out <folder>", "where the copy is kept")
  .option("--check", "write nothing, and fail if the copy was edited or is out of date")
  .option("--force", "replace a copy that has a newer contract")
  .option("--go-module <path>", `the Go module's path (default: as last time, or ${GO_MODULE})`, checkGoModule)
  .option("--java-package <name>", `the Java package (default: as last time, or ${JAVA_PACKAGE})`, checkJavaPackage)
  .addHelpText(
    "after",
    `
Examples:
  rampart-trace vendor --lang go --out third_party/ramparttrace --go-module example.com/app/ramparttrace
  rampart-trace vendor --lang go --out third_party/ramparttrace --check`,
  )
  .action(async ({ out, check, force, ...settings }) => {
    const { checkCopy, updateCopy } = await import("../vendor/copy.ts");
    if (!check) await updateCopy(out, settings, force);
    else if (!(await checkCopy(out, settings))) process.exitCode = 1;
  });
