import { canonical, type Json, type JsonType } from "../json.ts";
import { Algebra, type Term } from "./algebra.ts";
import { foreignPattern, regExpOf } from "./patterns.ts";

/** A statement about a JSON value. An atom that has an `on` holds for every value of another type. */
export type Atom =
  | { kind: "type"; type: JsonType }
  | { kind: "enum"; values: Map<string, Json> }
  | { kind: "atMostOne"; parts: Formula[] }
  | { kind: "opaque"; reason: string }
  | { kind: "minimum"; on: "number"; limit: number; exclusive: boolean }
  | { kind: "multipleOf"; on: "number"; divisor: number }
  | { kind: "pattern"; on: "string"; pattern: string }
  | { kind: "minSize"; on: "string" | "array" | "object"; size: number }
  | { kind: "item"; on: "array"; index: number; value: Formula }
  | { kind: "count"; on: "array"; from: number; value: Formula; atLeast: number }
  | { kind: "unique"; on: "array" }
  | { kind: "has"; on: "object"; name: string }
  | { kind: "property"; on: "object"; name: string; value: Formula }
  | { kind: "every"; on: "object"; keys: Formula; value: Formula }
  // The last three hold for every value. They tell the solver which keys a writer emits: see writer.ts.
  | { kind: "declares"; on: "object"; keys: Formula; value: Formula; isStruct: boolean }
  | { kind: "declarations"; body: Formula }
  | { kind: "choice"; options: { when: Formula; declared: Formula }[]; undecided: Formula };

export type Formula = Term<Atom>;
export type FormulaOf<Kind extends Formula["kind"]> = Extract<Formula, { kind: Kind }>;

/** Builds the formulas of one comparison. */
export class Logic extends Algebra<Atom> {
  type(type: JsonType): Formula {
    return this.atom(type, { kind: "type", type });
  }

  enum(list: Iterable<Json>): Formula {
    const values = new Map(Array.from(list, (value) => [canonical(value), value]));
    this.budget.spend(values.size);
    return values.size === 0 ? this.never : this.atom([...values.keys()].sort().join(), { kind: "enum", values });
  }

  atMostOne(parts: Formula[]): Formula {
    return this.atom(parts.map(({ id }) => id).join(), { kind: "atMostOne", parts });
  }

  /** What the solver cannot look into. It cancels against another with the same key. */
  opaque(key: string, reason: string): Formula {
    return this.atom(key, { kind: "opaque", reason });
  }

  minimum(limit: number, exclusive: boolean): Formula {
    return this.atom(`${limit} ${exclusive}`, { kind: "minimum", on: "number", limit, exclusive });
  }

  maximum(limit: number, exclusive: boolean): Formula {
    return this.#unless("number", this.minimum(limit, !exclusive));
  }

  multipleOf(divisor: number): Formula {
    return this.atom(divisor, { kind: "multipleOf", on: "number", divisor });
  }

  pattern(pattern: string): Formula {
    if (regExpOf(pattern)) return this.atom(pattern, { kind: "pattern", on: "string", pattern });
    return this.implies(this.type("string"), this.opaque(`pattern ${pattern}`, foreignPattern(pattern)));
  }

  minSize(on: "string" | "array" | "object", size: number): Formula {
    return size === 0 ? this.always : this.atom(`${on} ${size}`, { kind: "minSize", on, size });
  }

  maxSize(on: "string" | "array" | "object", size: number): Formula {
    return this.#unless(on, this.minSize(on, size + 1));
  }

  /** The item at `index`, if there is one, satisfies `value`. */
  item(index: number, value: Formula): Formula {
    if (value === this.always) return value;
    return this.atom(`${index} ${value.id}`, { kind: "item", on: "array", index, value });
  }

  /** At least so many of the items from an index on satisfy `value`. */
  count(from: number, value: Formula, atLeast: number): Formula {
    if (atLeast === 0) return this.always;
    return this.atom(`${from} ${value.id} ${atLeast}`, { kind: "count", on: "array", from, value, atLeast });
  }

  countAtMost(from: number, value: Formula, atMost: number): Formula {
    return value === this.never ? this.always : this.#unless("array", this.count(from, value, atMost + 1));
  }

  /** All the items from an index on satisfy `value`. */
  items(from: number, value: Formula): Formula {
    return this.countAtMost(from, this.not(value), 0);
  }

  unique(): Formula {
    return this.atom("", { kind: "unique", on: "array" });
  }

  has(name: string): Formula {
    return this.atom(name, { kind: "has", on: "object", name });
  }

  /** The value is an object and has the property. */
  present(name: string): Formula {
    return this.and([this.type("object"), this.has(name)]);
  }

  /** The property, if it is there, satisfies `value`. */
  property(name: string, value: Formula): Formula {
    if (value === this.always) return value;
    return this.atom(`${value.id} ${name}`, { kind: "property", on: "object", name, value });
  }

  /** Every property whose name satisfies `keys` satisfies `value`. */
  every(keys: Formula, value: Formula): Formula {
    if (value === this.always || keys === this.never) return this.always;
    return this.atom(`${keys.id} ${value.id}`, { kind: "every", on: "object", keys, value });
  }

  /** The key is one of the names or matches one of the patterns. */
  keyAmong(names: Iterable<string>, patterns: string[]): Formula {
    return this.or([this.enum(names), ...patterns.map((pattern) => this.pattern(pattern))]);
  }

  /** A struct may have these keys, with values that satisfy `value`. */
  declares(keys: Formula, isStruct: boolean, value: Formula = this.always): Formula {
    if (keys === this.never && !isStruct) return this.always;
    return this.atom(`${keys.id} ${value.id} ${isStruct}`, { kind: "declares", on: "object", keys, value, isStruct });
  }

  /** Declarations that are built when they are first needed, so that they may contain themselves. */
  declarations(build: () => Formula): Formula {
    const body = this.lazy(build);
    return this.atom(body.id, { kind: "declarations", body });
  }

  /** The writer follows one of the options. Until the solver picks one, `undecided` stands in for them all. */
  choice(options: FormulaOf<"choice">["options"], undecided: Formula): Formula {
    const key = [undecided, ...options.flatMap(({ when, declared }) => [when, declared])].map(({ id }) => id);
    return this.atom(key.join(), { kind: "choice", options, undecided });
  }

  #unless(type: JsonType, atom: Formula): Formula {
    return this.not(this.and([this.type(type), atom]));
  }
}
