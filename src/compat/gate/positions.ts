import { isObject } from "../../record/json-object.ts";
import { matches } from "../diff/logic/patterns.ts";
import { type Documents, type Place, placeBelow, resolveReference } from "./documents.ts";
import { keysOf, valueAt } from "./json.ts";

/** A subschema that describes some position of a record. */
export interface Description extends Place {
  /** True if it is reached through a branch, such as one of `anyOf`, and so may not apply to every value. */
  conditional: boolean;
}

/** One position in a record, such as `/result/turns/0/timestamp`, as two versions of a schema describe it. */
export interface SharedPosition {
  path: string;
  before: Description[];
  after: Description[];
}

/**
 * Walks two versions of a schema side by side, and yields each position that a record has in both. Positions
 * that the same subschemas describe come once, which also ends the walk of a recursive schema.
 */
export function* sharedPositions(file: string, old: Documents, next: Documents): Generator<SharedPosition> {
  const root = (documents: Documents): Description[] => [
    { file, pointer: "", value: documents.get(file), conditional: false },
  ];
  const pending: SharedPosition[] = [{ path: "", before: root(old), after: root(next) }];
  const seen = new Set<string>();
  for (const position of pending) {
    const [before, after] = [withApplied(position.before, old), withApplied(position.after, next)];
    const key = JSON.stringify([before.map(identity).sort(), after.map(identity).sort()]);
    if (seen.has(key)) continue;
    seen.add(key);
    yield { path: position.path, before, after };

    const keysUnder = (keyword: string): Set<string> =>
      new Set([...before, ...after].flatMap(({ value }) => keysOf(valueAt(value, keyword))));
    const descend = (step: string, select: (description: Description) => Description[]): void => {
      pending.push({ path: `${position.path}/${step}`, before: before.flatMap(select), after: after.flatMap(select) });
    };
    for (const name of keysUnder("properties")) {
      if (hasField(before, name) && hasField(after, name)) descend(name, (parent) => field(parent, name));
    }
    for (const index of keysUnder("prefixItems")) descend(index, (parent) => item(parent, index));
    for (const pattern of keysUnder("patternProperties")) {
      descend("*", (parent) => below(parent, "patternProperties", pattern));
    }
    for (const keyword of OTHER_CHILDREN) descend("*", (parent) => below(parent, keyword));
  }
}

const OTHER_CHILDREN = [
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
  "items",
  "unevaluatedItems",
  "contains",
];
const BRANCH_LISTS = ["anyOf", "oneOf", "dependentSchemas"];
const BRANCHES = ["if", "then", "else", "not"];

const identity = ({ file, pointer, conditional }: Description): string => `${conditional} ${file}#${pointer}`;

function below(parent: Description, ...keys: string[]): Description[] {
  const place = placeBelow(parent, ...keys);
  return place.value === undefined ? [] : [{ ...place, conditional: parent.conditional }];
}

/** Adds every subschema that applies to the same value, through references and combinators. */
function withApplied(descriptions: Description[], documents: Documents): Description[] {
  const found = new Map(descriptions.map((description) => [identity(description), description]));
  for (const parent of found.values()) {
    const members = (keyword: string): Description[] =>
      keysOf(valueAt(parent.value, keyword)).flatMap((key) => below(parent, keyword, key));
    const reference = valueAt(parent.value, "$ref");
    const target = typeof reference === "string" ? resolveReference(reference, parent, documents) : undefined;
    const branches = [...BRANCH_LISTS.flatMap(members), ...BRANCHES.flatMap((keyword) => below(parent, keyword))];
    for (const description of [
      ...(target ? [{ ...target, conditional: parent.conditional }] : []),
      ...members("allOf"),
      ...branches.map((branch) => ({ ...branch, conditional: true })),
    ]) {
      found.set(identity(description), description);
    }
  }
  return [...found.values()];
}

function field(parent: Description, name: string): Description[] {
  const patterns = keysOf(valueAt(parent.value, "patternProperties")).filter((text) => matches(text, name));
  const named = [
    ...below(parent, "properties", name),
    ...patterns.flatMap((pattern) => below(parent, "patternProperties", pattern)),
  ];
  return named.length > 0 ? named : below(parent, "additionalProperties").filter(({ value }) => isObject(value));
}

function item(parent: Description, index: string): Description[] {
  const fixed = below(parent, "prefixItems", index);
  return fixed.length > 0 ? fixed : below(parent, "items");
}

/** Whether a writer can emit the key here: any key of a map, but only the declared keys of a struct. */
export function hasField(descriptions: Description[], name: string): boolean {
  const isStruct = descriptions.some(({ value }) => keysOf(valueAt(value, "properties")).length > 0);
  return !isStruct || descriptions.some((parent) => field(parent, name).length > 0 || requires(parent.value, name));
}

function requires(schema: unknown, name: string): boolean {
  const required = valueAt(schema, "required");
  return Array.isArray(required) && required.includes(name);
}
