// A trace v3 with changes of every kind that a major is likely to make, in the steps that a maintainer takes.
import { cli } from "../support/cli.ts";
import type { checkout } from "./checkout.ts";

type Checkout = ReturnType<typeof checkout>;

const field = (schema) => ({ description: "Absent means not recorded.", ...schema });
const to = (name) => ({ $ref: `#/$defs/${name}` });
const list = (items) => field({ type: "array", items });
const struct = (properties, required) => ({ description: "A new type.", type: "object", required, properties });
const part = (tag, key, schema) => struct({ [key]: field(schema), type: field({ const: tag }) }, [key, "type"]);

function rename(type, from, name) {
  type.properties = Object.fromEntries(
    Object.entries(type.properties).map(([key, one]) => [key === from ? name : key, one]),
  );
  type.required = type.required.map((key) => (key === from ? name : key));
}

/** A union, recursion through an array, a union and a field, a value of any type, and a deprecated field. */
export function addNewKinds(defs) {
  Object.assign(defs, {
    TextPart: part("text", "text", { type: "string", minLength: 1 }),
    ImagePart: part("image", "width", { type: "integer", minimum: 0 }),
    QuotePart: part("quote", "quoted", to("Part")),
    Part: { description: "A piece of a response.", oneOf: [to("QuotePart"), to("TextPart"), to("ImagePart")] },
    Cause: struct({ next: field({ anyOf: [to("Cause"), { type: "null" }] }), detail: field({}) }, ["next", "detail"]),
  });
  Object.assign(defs.Response.properties, {
    parts: list(to("Part")),
    cover: field({ anyOf: [part("link", "url", { type: "string" }), to("ImagePart"), { type: "null" }] }),
  });
  Object.assign(defs.ToolCall.properties, { sub_turns: list(to("Turn")), output: field({}), chunks: list({}) });
  defs.Result.properties.cause = field(to("Cause"));
  defs.Turn.properties.driver_reasoning.deprecated = true;
}

export function cutAndChangeSchemas({ cwd, edit, replace }: Checkout) {
  const { status, stdout } = cli(["cut"], { cwd });
  if (status !== 0) throw new Error(stdout);
  edit("trace.v3", (defs) => {
    rename(defs.ToolCall, "name", "tool");
    rename(defs.Result, "strategy", "technique");
    defs.Turn.properties.turn_number.default = 1;
    defs.TraceEndReason.enum.push("budget_spent");
    addNewKinds(defs);
  });
  // The report keeps RAMPART's name for it.
  replace("schemas/report.v2.schema.json", "/properties/strategy", "/properties/technique");
}

export function addSteps({ replace }: Checkout) {
  const steps = `"trace.v3": {
    "ToolCall.name": { renameTo: "tool" },
    "Result.strategy": { renameTo: "technique" },
    "Turn.turn_number": { default: "old" },
  },`;
  replace("src/record/migrate-steps.ts", '  "trace.v2": {', `  ${steps}\n  "trace.v2": {`);
}

export function mendCode({ replace }: Checkout) {
  replace(
    "src/run/report/report-result.ts",
    '"strategy") ?? rawOf(defaults.Result.strategy)',
    '"technique") ?? rawOf(defaults.Result.technique)',
  );
  replace("src/run/report/report-result.ts", '["injections", ', '["injections", "technique", ');
  replace("src/run/input/reported-result.ts", "    strategy,\n", "    technique: strategy,\n");
  replace("src/run/transport/marker.ts", "strategy:", "technique:");
  replace("src/run/render/conversation.ts", "call.name", "call.tool");
  replace("src/run/omit-text.ts", '"strategy",', '"strategy", "technique",');
}
