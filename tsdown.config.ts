import { readdirSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";

const majors = readdirSync("schemas").flatMap((name) => /^trace\.(v\d+)\.schema\.json$/.exec(name)?.[1] ?? []);

const shared: UserConfig = {
  // The parser is bundled: its own Node build is UMD, which loads slowly and cannot be trimmed.
  deps: { onlyBundle: ["jsonc-parser", "@standard-schema/spec"] },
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
    deps: { onlyBundle: ["jsonc-parser", "commander"], alwaysBundle: ["commander"] },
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
