import { describeCondition } from "../model/describe.ts";
import type { FormatModel } from "../model/model.ts";
import type { Condition, LessThan, Pattern, Requirement, Shape, StructShape, UnionShape } from "../model/shape.ts";
import type { View } from "./shape-view.ts";

/** What JSON Schema cannot state, or not with the issue that we want. It passes a value of a type that it is not about. */
export type Check =
  | { rule: "integer" | "number" }
  | { rule: "pattern"; pattern: string; code: string; message: string }
  | ({ rule: "less-than" } & LessThan)
  /** It always fails, and stands where a condition across `keys` does not hold. */
  | { rule: "unmet"; keys: string[]; message: string };

/** How one validator spells what is not standard, or is slow in it. */
export interface ValidatorDialect {
  check(check: Check): View;
  reference?(name: string): string;
  /** Applies a struct or union to anything but null. */
  unlessNull?(view: View): View;
  /** The keywords that apply a schema to each item of an array. */
  items?(view: View | boolean): View;
  /** The schema for each value of a map. */
  values?(view: View): View;
}

/**
 * A format as a validator should see it, so that one defect gives one error: each rule stands where it applies, and an
 * `if` picks the branch that was meant, where those of an `anyOf` would each complain. It has each struct and union.
 */
export function preciseView(format: FormatModel, dialect: ValidatorDialect): Record<string, View> {
  const {
    check,
    reference = (name) => (name === format.root.name ? "#" : `#/$defs/${name}`),
    unlessNull = (view) => ({ if: { type: "null" }, else: view }),
    items = (view) => ({ items: view }),
    values = (view) => view,
  } = dialect;

  function defineStruct({ fields, conditions, comparisons }: StructShape): View {
    return {
      type: "object",
      required: fields.filter((field) => field.required).map((field) => field.key),
      properties: Object.fromEntries(fields.map((field) => [field.key, use(field.shape)])),
      ...allOf([...conditions.map(condition), ...comparisons.map((one) => check({ rule: "less-than", ...one }))]),
    };
  }

  function defineUnion({ key, variants, tags }: UnionShape): View {
    const branches = variants.map((variant) => use(variant));
    if (!tags) return { ...when({ required: [key] }, branches[0]), else: branches[1] };
    const tagged = (allowed: unknown[]): View => ({
      type: "object",
      required: [key],
      properties: { [key]: { enum: allowed } },
    });
    return { ...tagged(tags), allOf: tags.map((tag, index) => when(tagged([tag]), branches[index])) };
  }

  function use(shape: Shape, nullable = false): View | boolean {
    const type = (name: string): View => ({ type: nullable ? [name, "null"] : name });
    switch (shape.kind) {
      case "any":
      case "never":
        return shape.kind === "any";
      case "nullable":
        return use(shape.inner, true);
      case "const":
      case "enum":
        return { enum: [...(shape.kind === "enum" ? shape.values : [shape.value]), ...(nullable ? [null] : [])] };
      case "string": {
        const { minLength, maxLength, pattern } = shape;
        return { ...type("string"), minLength, maxLength, ...allOf(pattern ? [matches(pattern)] : []) };
      }
      case "number":
      case "integer": {
        const { kind, ...bounds } = shape;
        return allOf([check({ rule: kind }), { ...type(kind), ...bounds }]);
      }
      case "array":
        return { ...type("array"), minItems: shape.minItems, maxItems: shape.maxItems, ...items(use(shape.items)) };
      case "map": {
        const each = use(shape.values);
        return { ...type("object"), ...(each !== true && { additionalProperties: each && values(each) }) };
      }
      case "struct":
      case "union": {
        const view = { $ref: reference(shape.name) };
        return nullable ? unlessNull(view) : view;
      }
      default:
        return type(shape.kind);
    }
  }

  function matches({ source, code, message }: Pattern): View {
    return check({ rule: "pattern", pattern: source, code, message });
  }

  function condition(rule: Condition): View {
    const alternative = (requirements: Requirement[]): View => ({
      required: requirements.filter(({ required }) => required).map(({ key }) => key),
      properties: Object.fromEntries(requirements.map(({ key, shape }) => [key, use(shape)])),
    });
    const keys = [...new Set(rule.alternatives.flat().map(({ key }) => key))];
    const unmet = check({ rule: "unmet", keys, message: describeCondition(rule) });
    return { if: { anyOf: rule.alternatives.map(alternative) }, else: unmet };
  }

  const views = format.definitions.flatMap((shape) =>
    shape.kind === "enum" ? [] : [[shape.name, shape.kind === "union" ? defineUnion(shape) : defineStruct(shape)]],
  );
  // The trip through JSON drops the bounds that are undefined.
  return JSON.parse(JSON.stringify(Object.fromEntries(views)));
}

function allOf(views: View[]): View {
  return views.length > 0 ? { allOf: views } : {};
}

function when(test: View, view: View | boolean | undefined): View {
  // biome-ignore lint/suspicious/noThenProperty: it is the JSON Schema keyword
  return { if: test, then: view };
}
