import { gzipSync } from "node:zlib";
import { Rolldown } from "tsdown";
import { fromRoot } from "./processes.ts";

/** The gzipped size in bytes of a minified browser bundle that takes these exports from the built package. */
export async function bundleSize(names: string): Promise<number> {
  const source = `export ${names} from ${JSON.stringify(fromRoot("dist/index.js"))};`;
  const app = {
    name: "app",
    resolveId: (id: string) => (id === "app" ? id : null),
    load: (id: string) => (id === "app" ? source : null),
  };
  const options = {
    input: "app",
    platform: "browser",
    plugins: [app],
    write: false,
    output: { minify: true },
  } as const;
  const { output } = await Rolldown.build(options);
  return gzipSync(output.map((chunk) => chunk.code).join("")).length;
}
