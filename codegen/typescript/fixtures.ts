import { conformanceCases } from "../fixtures/cases.ts";
import { example } from "../fixtures/example.ts";
import { streamCases } from "../fixtures/streams.ts";
import type { FormatModel, Model } from "../model/model.ts";
import { camelCase } from "../names.ts";

/** The examples of one format as typed values, so that the compiler checks them against the types, and its cases. */
export function emitFixtureModule(format: FormatModel, model: Model): string {
  const { name } = format.root;
  return `import type { ConformanceCase } from "../../../src/record/conformance-case.ts";
    import type { ${name} } from "./types.ts";

    /** A document with only what is required. */
    export const minimal: ${name} = ${JSON.stringify(example(format.root, "minimal"))};

    /** A document with every field. */
    export const full: ${name} = ${JSON.stringify(example(format.root, "full"))};

    /** Texts, each with the verdict that the schema and its rules give it. */
    // prettier-ignore
    export const cases: ConformanceCase[] = [
${conformanceCases(format, model)
  .map((item) => `  ${JSON.stringify(item)},`)
  .join("\n")}
];`;
}

/** The entry point `rampart-trace/fixtures`. */
export function emitFixtureIndex({ formats, current }: Model): string {
  return `import type { StreamCase } from "../../src/record/conformance-case.ts";

    /** Streams of records of the current major. */
    export const streamCases: StreamCase[] = ${JSON.stringify(streamCases(current))};

    export type { ConformanceCase, StreamCase, StreamEntry } from "../../src/record/conformance-case.ts";
    export { cases as conformanceCases, full as fullRecord, minimal as minimalRecord } from "./${current.id}/fixtures.ts";
    ${formats.map(({ id }) => `/** The examples and cases of ${id}. */\nexport * as ${camelCase(id)} from "./${id}/fixtures.ts";`).join("\n")}`;
}
