import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { compat: "src/compat/index.ts", cli: "src/cli/main.ts" },
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
});
