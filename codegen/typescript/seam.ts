import type { Upgrades } from "../migration/index.ts";
import type { FormatModel } from "../model/model.ts";
import { camelCase } from "../names.ts";

// Hand-written code imports a kind of document through these two modules, and so follows a new version by itself.

/** All that is generated for the current version of a kind. */
export function emitCurrentVersion({ id, stamp }: FormatModel): string {
  return `${["types.ts", "format.ts", "validators.js", "defaults.ts"].map((name) => `export * from "../${id}/${name}";`).join("\n")}
    ${stamp ? `\n/** What a document of this version says that it is. */\nexport const VERSION = ${JSON.stringify(stamp.value)};` : ""}`;
}

/** Every version of a kind, for the readers and for migration. */
export function emitVersions(formats: FormatModel[], upgrades: Upgrades): string {
  const imports = formats.map(
    ({ id }) =>
      `import { format as ${camelCase(id)}, resultFormat as ${camelCase(id)}Result } from "../${id}/format.ts";`,
  );
  const entries = formats.map(
    ({ id, stamp }) => `{
      stamp: ${JSON.stringify(stamp, ["key", "value"])},
      format: ${camelCase(id)},
      resultFormat: ${camelCase(id)}Result,
      ${id in upgrades ? `plan: ${JSON.stringify(upgrades[id])},` : ""}
    }`,
  );
  return `import type { Version } from "../../../src/record/upgrade.ts";
    ${imports.join("\n")}

    export const versions: [Version, ...Version[]] = [${entries.join(", ")}];`;
}
