import fc from "fast-check";
import { example, satisfyRules, withinBounds } from "../../codegen/fixtures/example.ts";
import type { Shape } from "../../codegen/model/shape.ts";
import { contract } from "./contract.ts";

const AWKWARD = ['"', "\\", "\n", "\0", "\u001b", "\u2028", "é", "語", "😀", "/", "~", "]]>", "1.0"];
const unit = fc.oneof(fc.string({ unit: "binary", minLength: 1, maxLength: 1 }), fc.constantFrom(...AWKWARD));

export const arbitraryText = fc.oneof(fc.string(), fc.string({ unit }));

const key = fc.oneof(arbitraryText, fc.constantFrom("__proto__", "constructor", "toJSON", "", "0", "Status"));
const double = fc.double({ noNaN: true, noDefaultInfinity: true });
const bigInteger = fc.bigInt(2n ** 53n, 2n ** 130n).chain((n) => fc.constantFrom(n, -n));
const mapOf = (value) => fc.array(fc.tuple(key, value), { maxLength: 3 }).map(Object.fromEntries);

/** Anything that a map or an unknown field may hold. */
const arbitraryJson = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), fc.maxSafeInteger(), double, bigInteger, arbitraryText),
    fc.array(tie("value"), { maxLength: 3 }),
    mapOf(tie("value")),
  ),
})).value;

/** Valid values of a shape, with unknown fields in its structs. A type that is inside itself twice is minimal. */
export function arbitraryOf(shape: Shape, around: Shape[] = []): fc.Arbitrary<any> {
  if (around.filter((outer) => outer === shape).length > 1) return fc.constant(example(shape, "minimal"));
  const inner = (child) => arbitraryOf(child, [...around, shape]);
  switch (shape.kind) {
    case "string": {
      const { minLength, maxLength, pattern, known } = shape;
      if (pattern) return fc.oneof(fc.constantFrom(...pattern.accepts), fc.stringMatching(new RegExp(pattern.source)));
      if (minLength || maxLength) return fc.string({ unit: "binary", minLength, maxLength });
      return known ? fc.oneof(arbitraryOf(known), arbitraryText) : arbitraryText;
    }
    case "number":
    case "integer": {
      const [min, max] = [shape.minimum ?? shape.exclusiveMinimum, shape.maximum ?? shape.exclusiveMaximum];
      const wide =
        shape.kind === "number" ? fc.double({ min, max, noNaN: true, noDefaultInfinity: true }) : fc.maxSafeInteger();
      return fc.oneof(fc.integer({ min, max }), wide).filter((n) => withinBounds(shape, n));
    }
    case "enum":
      return fc.constantFrom(...shape.values);
    case "const":
      return fc.constant(shape.value);
    case "boolean":
      return fc.boolean();
    case "nullable":
      return fc.option(inner(shape.inner));
    case "array": {
      const { items, minItems = 0, maxItems = minItems + 3 } = shape;
      return fc.array(inner(items), { minLength: minItems, maxLength: maxItems });
    }
    case "map":
      return mapOf(inner(shape.values));
    case "struct": {
      const fields = shape.fields.filter((field) => field.shape.kind !== "never");
      const declared = fc.record(Object.fromEntries(fields.map((field) => [field.key, inner(field.shape)])), {
        requiredKeys: fields.filter((field) => field.required).map((field) => field.key),
      });
      const unknown = mapOf(arbitraryJson).filter((map) => shape.fields.every((field) => !(field.key in map)));
      return fc
        .tuple(declared, fc.option(unknown, { freq: 2 }))
        .map(([known, others]) => satisfyRules(shape, { ...known, ...others }))
        .filter(Boolean);
    }
    case "union":
      return fc.oneof(...shape.variants.map(inner));
    case "any":
      return arbitraryJson;
    default:
      return fc.constant(null);
  }
}

/** Valid records of the current major. */
export const arbitraryRecord = arbitraryOf(contract.current.root);
