import type { Named, Shape } from "./shape.ts";
import type { Rule, SchemaFile, Subschema } from "./subschema.ts";

/** The state of turning a set of schemas into shapes. */
export interface ShapeBuilder {
  sources: SchemaFile[];
  /** The shape of a place. `name` is for a type that is written inline. A struct or union is empty until `finish`. */
  shapeAt(place: Subschema, name: string): Shape;
  named(place: Subschema, name: string): Named;
  /** Puts off filling in a struct or union, so that it can hold itself. Tasks run in the order given. */
  later(task: () => void): void;
  /** The rules of one kind at a place, which then count as applied. */
  takeRules<Kind extends Rule["rule"]>(place: Subschema, kind: Kind): Extract<Rule, { rule: Kind }>[];
  /** Fills everything in, and stops at a rule that no shape took. */
  finish(): void;
}
