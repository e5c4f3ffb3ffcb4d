import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative, sep } from "node:path";
import pipelines from "../../src/run/transport/pipelines.json" with { type: "json" };
import type { Contract } from "../model/contract.ts";
import { banner, type Outputs } from "../outputs.ts";

/** How a comment starts and ends, by extension. Other files, such as lock files, are copied as they are. */
const COMMENTS: Record<string, [string, string]> = {
  ".go": ["// ", ""],
  ".java": ["// ", ""],
  ".md": ["<!-- ", " -->"],
  ".mod": ["// ", ""],
  ".py": ["# ", ""],
  ".rs": ["// ", ""],
  ".toml": ["# ", ""],
  ".xml": ["<!-- ", " -->"],
};

/** The hand-written files in `codegen/bindings/LANGUAGE/package/`, each under a banner in `generated/LANGUAGE/`. */
export function supportFiles(language: string): Outputs {
  const folder = join(import.meta.dirname, language, "package");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => {
      const path = relative(folder, join(parentPath, name)).replaceAll(sep, "/");
      const text = readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n");
      const comment = COMMENTS[extname(name)]?.join(banner(`codegen/bindings/${language}`));
      return [`generated/${language}/${path}`, comment ? `${comment}\n\n${text}` : text];
    }),
  );
}

/** The data that a binding embeds, in `folder`. The names hold no version, so support code outlives a major. */
export function embeddedData({ current, files }: Contract, folder: string): Outputs {
  return {
    [`${folder}/schema.json`]: files[`${current.id}.schema.json`] as string,
    [`${folder}/rules.json`]: files[`${current.id}.rules.json`] ?? '{ "rules": [] }\n',
    [`${folder}/limits.json`]: files["limits.json"] as string,
  };
}

/** What a binding needs to write worker logs: the transport's version, and the variables by which a pipeline is known. */
export function transportData({ formats }: Contract, folder: string): Outputs {
  const version = formats.findLast(({ family }) => family === "xdist")?.stamp?.value;
  return {
    [`${folder}/transport.json`]: `${JSON.stringify({ version, pipelines: Object.values(pipelines) }, null, 2)}\n`,
  };
}
