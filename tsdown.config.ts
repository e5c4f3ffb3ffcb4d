import { readdirSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";

const majors = readdirSync("schemas").flatMap((name) => /^trace\.(v\d+)\.schema\.json$/.exec(name)?.[1] ?? []);

// Two metaschemas, which as imports of JSON would need every user's bundler to support them.
const METASCHEMAS = /json-schema-draft-0[46]\.json$/;
const bundled = ["jsonc-parser", "ajv", "ajv-draft-04"];

const shared: UserConfig = {
  // The parser is bundled: its own Node build is UMD, which loads slowly and cannot be trimmed.
  deps: { onlyBundle: [...bundled, "@standard-schema/spec"], alwaysBundle: [METASCHEMAS] },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  fixedExtension: false,
  checks: { pluginTimings: false },
};

export default defineConfig([
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      ...Object.fromEntries(majors.map((major) => [major, `generated/typescript/trace.${major}/entry.ts`])),
      fixtures: "generated/typescript/fixtures.ts",
      run: "src/run/index.ts",
      vitest: "src/vitest/index.ts",
      compat: "src/compat/index.ts",
    },
    outputOptions: {
      chunkFileNames: "chunks/[name]-[hash].js",
      // The framer shares some of the scanner's primitives, which are slower once they are exports.
      codeSplitting: { groups: [{ name: "codec", test: /record[\\/](?:document|framer|scan[\\/]index)\.ts$/ }] },
    },
    dts: true,
  },
  // The command is built apart, for a quick start: Node takes longer to find a small module than to run it.
  {
    ...shared,
    entry: { cli: "src/cli/main.ts" },
    deps: { onlyBundle: [...bundled, "commander"], alwaysBundle: [METASCHEMAS, "commander"] },
    outputOptions: {
      chunkFileNames: "cli/[name]-[hash].js",
      codeSplitting: {
        groups: [
          // main.ts waits for the command to end, so no command may import the chunk that holds it.
          { name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.ts"), priority: 1 },
          { name: "reading", test: /actions[\\/]validate\.ts$/ },
        ],
      },
    },
    dts: false,
  },
]);
