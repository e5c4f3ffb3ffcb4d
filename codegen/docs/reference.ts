import { describeCondition } from "../model/describe.ts";
import type { FormatModel, Model } from "../model/model.ts";
import { type Definition, type Field, isDefinition, referencesOf, type Shape } from "../model/shape.ts";
import { banner, type Outputs } from "../outputs.ts";

/** One page for each format, under `docs/reference/`. */
export function emitReference({ formats }: Model): Outputs {
  return Object.fromEntries(formats.map((format) => [`docs/reference/${format.id}.md`, page(format)]));
}

function page(format: FormatModel): string {
  const file = `schemas/${format.id}.schema.json`;
  const own = format.definitions.filter(({ owner }) => owner === format.id);
  const ordered = [...own.filter(({ kind }) => kind !== "enum"), ...own.filter(({ kind }) => kind === "enum")];
  return `${[
    `<!-- ${banner(file)} -->`,
    `# Reference: ${format.family} v${format.major}`,
    `The types of [\`${file}\`](../../${file}).`,
    diagram(own),
    ...ordered.flatMap((definition) => [`## ${definition.name}`, definition.description, ...body(definition, format)]),
  ]
    .filter(Boolean)
    .join("\n\n")}\n`;
}

function diagram(definitions: Definition[]): string {
  const edges = definitions.flatMap((from) => {
    if (from.kind !== "struct") return referencesOf(from).map((to) => `  ${from.name} -.-> ${to.name}`);
    return from.fields.flatMap(({ key, shape }) =>
      (isDefinition(shape) ? [shape] : referencesOf(shape))
        .filter(({ kind }) => kind !== "enum")
        .map((to) => `  ${from.name} -->|${JSON.stringify(key)}| ${to.name}`),
    );
  });
  return ["```mermaid", "flowchart LR", ...edges, "```"].join("\n");
}

function body(definition: Definition, format: FormatModel): string[] {
  if (definition.kind === "enum") return [`Values: ${definition.values.map((value) => `\`${value}\``).join(", ")}.`];
  if (definition.kind === "union") {
    const { key, variants, tags } = definition;
    const names = variants.map((shape) => typeText(shape, format));
    if (!tags) return [`${names[0]} if it has the key \`${key}\`, and otherwise ${names[1]}.`];
    return [tags.map((tag, index) => `- ${names[index]} if \`${key}\` is \`${JSON.stringify(tag)}\``).join("\n")];
  }
  const row = ({ key, shape, required, description, isDeprecated, default: fallback }: Field): string[] => [
    `\`${key}\``,
    typeText(shape, format),
    required ? "required" : fallback === undefined ? "optional" : `default \`${JSON.stringify(fallback)}\``,
    isDeprecated ? `**Deprecated.** ${description}` : description,
  ];
  const rows = [["Field", "Type", "Presence", "Meaning"], ["---", "---", "---", "---"], ...definition.fields.map(row)];
  return [
    rows
      .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`)
      .join("\n"),
    ...definition.conditions.map((condition) => `Rule \`schema\`: it ${describeCondition(condition)}.`),
    ...definition.comparisons.map(
      ({ code, left, right }) => `Rule \`${code}\`: \`${left}\` is less than \`${right}\`.`,
    ),
  ];
}

function typeText(shape: Shape, format: FormatModel): string {
  const bounded = (text: string, bounds: Record<string, number | string | undefined>): string => {
    const stated = Object.entries(bounds).flatMap(([name, bound]) => (bound === undefined ? [] : `${name} ${bound}`));
    return stated.length > 0 ? `${text} (${stated.join(", ")})` : text;
  };
  switch (shape.kind) {
    case "enum":
    case "struct":
    case "union":
      return `[${shape.name}](${shape.owner === format.id ? "" : `${shape.owner}.md`}#${shape.name.toLowerCase()})`;
    case "nullable":
      return `${typeText(shape.inner, format)} or null`;
    case "const":
      return `\`${JSON.stringify(shape.value)}\``;
    case "string": {
      const { known, pattern, minLength, maxLength } = shape;
      if (known) return `${typeText(known, format)} or any other string`;
      const grammar =
        pattern && (pattern.code === "schema" ? { pattern: `\`${pattern.source}\`` } : { rule: `\`${pattern.code}\`` });
      return bounded("string", { minLength, maxLength, ...grammar });
    }
    case "number":
    case "integer": {
      const { kind, ...bounds } = shape;
      return bounded(kind, bounds);
    }
    case "array":
      return bounded(`array of ${typeText(shape.items, format)}`, {
        minItems: shape.minItems,
        maxItems: shape.maxItems,
      });
    case "map":
      return shape.values.kind === "any" ? "map" : `map of ${typeText(shape.values, format)}`;
    default:
      return { never: "must be absent", any: "any value", boolean: "boolean", null: "null" }[shape.kind];
  }
}
