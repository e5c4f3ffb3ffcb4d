import { pascalCase } from "../names.ts";
import { lowerObject } from "./lower-object.ts";
import { lowerUnion } from "./lower-union.ts";
import type { Shape, StringShape } from "./shape.ts";
import type { ShapeBuilder } from "./shape-builder.ts";
import {
  allowOnly,
  child,
  declaredName,
  follow,
  GenerationError,
  type Rule,
  type SchemaFile,
  type Subschema,
} from "./subschema.ts";

export function startLowering(sources: SchemaFile[]): ShapeBuilder {
  const shapes = new Map<string, Shape | "in progress">();
  const pending = new Set(
    sources.flatMap((source) => source.rules.flatMap((rule) => rule.at.map((pointer) => ({ source, pointer, rule })))),
  );
  const tasks: (() => void)[] = [];
  const builder: ShapeBuilder = {
    sources,
    later: (task) => void tasks.push(task),
    shapeAt(place, name) {
      const key = place.source.id + place.pointer;
      const known = shapes.get(key);
      if (known === "in progress")
        throw new GenerationError(
          place,
          "is recursive, which the generators can honour only through an object's fields",
        );
      if (known) return known;
      shapes.set(key, "in progress");
      const shape = lower(place, declaredName(place) ?? name, builder);
      shapes.set(key, shape);
      return shape;
    },
    named(place, name) {
      if (!/^[A-Z][A-Za-z0-9]*$/.test(name)) throw new GenerationError(place, `needs a PascalCase name, not "${name}"`);
      return { name, description: place.node.description ?? "", owner: place.source.id };
    },
    takeRules<Kind extends Rule["rule"]>({ source, pointer }: Subschema, kind: Kind) {
      const uses = [...pending].filter(
        (use) => use.source === source && use.pointer === pointer && use.rule.rule === kind,
      );
      for (const use of uses) pending.delete(use);
      return uses.map((use) => use.rule as Extract<Rule, { rule: Kind }>);
    },
    finish() {
      for (const task of tasks) task();
      const [use] = pending;
      if (use) throw new GenerationError(use, `cannot take the "${use.rule.rule}" rule of ${use.source.id}.rules.json`);
    },
  };
  return builder;
}

function lower(place: Subschema, name: string, builder: ShapeBuilder): Shape {
  const { node } = place;
  if (typeof node === "boolean") return { kind: node ? "any" : "never" };
  if (node.$ref !== undefined && !node.properties) {
    allowOnly(place, ["$ref"]);
    return builder.shapeAt(follow(place, builder.sources), name);
  }
  if ((node.anyOf || node.oneOf) && !node.properties) return lowerChoice(place, name, builder);

  const types = [node.type ?? impliedTypes(place)].flat();
  const [type = "null", ...others] = types.filter((type) => type !== "null");
  if (others.length > 0) throw new GenerationError(child(place, "type"), "may name only one type besides null");
  const shape = lowerType(type, place, name, builder);
  const allowsNull = types.includes("null") && node.const === undefined && (node.enum?.includes(null) ?? true);
  return allowsNull && type !== "null" ? { kind: "nullable", inner: shape } : shape;
}

function impliedTypes({ node }: Subschema): string[] {
  const values = node.const === undefined ? node.enum : [node.const];
  return values ? [...new Set(values.map((value) => (value === null ? "null" : typeof value)))] : ["any"];
}

function lowerType(type: string, place: Subschema, name: string, builder: ShapeBuilder): Shape {
  const { node } = place;
  if ((typeof node.const === "string" || typeof node.const === "boolean") && typeof node.const === type) {
    allowOnly(place, ["type", "const"]);
    return { kind: "const", value: node.const };
  }
  switch (type) {
    case "string": {
      if (!node.enum) return lowerString(place, builder);
      allowOnly(place, ["type", "enum"]);
      const values = node.enum.filter((value) => typeof value === "string");
      return { kind: "enum", ...builder.named(place, name), values };
    }
    case "number":
    case "integer": {
      allowOnly(place, ["type", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]);
      const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = node;
      return { kind: type, minimum, maximum, exclusiveMinimum, exclusiveMaximum };
    }
    case "array": {
      allowOnly(place, ["type", "items", "minItems", "maxItems"]);
      const items: Shape = "items" in node ? builder.shapeAt(child(place, "items"), `${name}Item`) : { kind: "any" };
      return { kind: "array", items, minItems: node.minItems, maxItems: node.maxItems };
    }
    case "object":
      return lowerObject(place, name, builder);
    case "boolean":
    case "null":
    case "any":
      allowOnly(place, ["type"]);
      return { kind: type };
    default:
      throw new GenerationError(child(place, "type"), "is not a JSON Schema type");
  }
}

function lowerString(place: Subschema, builder: ShapeBuilder): StringShape {
  allowOnly(place, ["type", "minLength", "maxLength", "pattern"]);
  const { minLength, maxLength, pattern: source, examples = [] } = place.node;
  const patterns = builder.takeRules(place, "timestamp").map(({ pattern, code, accepts, refuses }) => {
    return { source: pattern, code, accepts, refuses, message: `must be an ISO 8601 timestamp, such as ${accepts[0]}` };
  });
  if (source !== undefined) {
    const matches = (text: string): boolean => new RegExp(source, "u").test(text);
    const accepts = examples.filter((example) => typeof example === "string").filter(matches);
    if (accepts.length === 0) {
      throw new GenerationError(child(place, "pattern"), 'needs a matching string in "examples", for the fixtures');
    }
    const refuses = ["", " ", "!?", "0", "a"].filter((text) => !matches(text)).slice(0, 1);
    patterns.push({ source, code: "schema", accepts, refuses, message: `must match ${source}` });
  }
  if (patterns.length > 1) throw new GenerationError(place, "may have only one pattern, in its schema or in a rule");
  return { kind: "string", minLength, maxLength, pattern: patterns[0] };
}

/** A choice between whole values: something or null, an enum or any string, or structs. */
function lowerChoice(place: Subschema, name: string, builder: ShapeBuilder): Shape {
  const keyword = place.node.anyOf ? "anyOf" : "oneOf";
  allowOnly(place, place.node.type === "object" ? [keyword, "type"] : [keyword]);
  const branches = (place.node[keyword] ?? []).map((_, index) => child(place, keyword, index));
  const all = branches.map((branch) => builder.shapeAt(branch, name + pascalCase(tagOf(branch))));
  const [first, second, ...others] = all.filter((shape) => shape.kind !== "null");
  const simple = second ? (openEnum(first, second) ?? openEnum(second, first)) : first;
  // Only structs and null are known to exclude each other, as the branches of a `oneOf` must.
  const isObject = first?.kind === "struct" || first?.kind === "union";
  const isSimple = simple && others.length === 0 && (isObject || (keyword === "anyOf" && !place.node.type));
  const shape = isSimple ? simple : lowerUnion(child(place, keyword), all, builder.named(place, name), builder);
  if (place.node.type) return shape;
  if (shape.kind === "string" && !shape.pattern) {
    const { pattern } = lowerString({ ...place, node: {} }, builder);
    if (pattern) return orNull({ ...shape, pattern }, all);
  }
  return orNull(shape, all);
}

/** A struct that is written inside a union takes its name from its constant. */
function tagOf({ node }: Subschema): string {
  const constants = Object.values(node.properties ?? {}).map((field) => typeof field === "object" && field.const);
  return constants.find((constant) => typeof constant === "string") ?? "";
}

function orNull(shape: Shape, branches: Shape[]): Shape {
  const needed = branches.some(({ kind }) => kind === "null") && shape.kind !== "nullable" && shape.kind !== "any";
  return needed ? { kind: "nullable", inner: shape } : shape;
}

function openEnum(known: Shape | undefined, text: Shape | undefined): StringShape | undefined {
  if (known?.kind !== "enum" || text?.kind !== "string") return undefined;
  return text.minLength || text.maxLength !== undefined || text.pattern ? undefined : { kind: "string", known };
}
