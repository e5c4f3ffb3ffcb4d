import { readdirSync } from "node:fs";
import { defineConfig } from "tsdown";

const majors = readdirSync("schemas").flatMap((name) => /^trace\.(v\d+)\.schema\.json$/.exec(name)?.[1] ?? []);

export default defineConfig({
  entry: {
    index: "src/index.ts",
    ...Object.fromEntries(majors.map((major) => [major, `generated/typescript/trace.${major}/entry.ts`])),
    fixtures: "generated/typescript/fixtures.ts",
    run: "src/run/index.ts",
    vitest: "src/vitest/index.ts",
    compat: "src/compat/index.ts",
    cli: "src/cli/main.ts",
  },
  // The parser is bundled: its own Node build is UMD, which loads slowly and cannot be trimmed.
  deps: { onlyBundle: ["jsonc-parser", "@standard-schema/spec"] },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  outputOptions: { chunkFileNames: "chunks/[name]-[hash].js" },
  fixedExtension: false,
  dts: true,
  checks: { pluginTimings: false },
});
