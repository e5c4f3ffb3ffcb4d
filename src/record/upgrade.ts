import { checkDocument } from "./document.ts";
import type { Format } from "./format.ts";
import { type Checked, type Issue, issuesUnder, MAX_ISSUES } from "./issue.ts";
import { isObject, type JsonObject } from "./json-object.ts";
import { type MigrateOptions, migrationSteps } from "./migrate-steps.ts";
import { toPointer } from "./pointer.ts";
import type { Route, TypePlan, UpgradePlan } from "./upgrade-plan.ts";

/** One version of a kind of document. A list of them starts with the first and ends with the current one. */
export interface Version {
  stamp: { key: string; value: string };
  format: Format;
  resultFormat: Format;
  /** The first version has none. */
  plan?: UpgradePlan;
}

/** The version that a document names, if it is one of these. */
export function versionOf(versions: Version[], document: unknown): Version | undefined {
  return versions.find(({ stamp }) => isObject(document) && document[stamp.key] === stamp.value);
}

/**
 * Takes a valid document, or one result of it, through each later version. It shares the parts that it leaves alone.
 * The caller validates what comes out.
 */
export function upgrade(
  versions: Version[],
  from: Version,
  part: "document" | "result",
  valid: unknown,
  options: MigrateOptions = {},
): Checked<unknown> {
  let value = valid;
  let earlier = from;
  for (const version of versions.slice(versions.indexOf(from) + 1)) {
    const { stamp, plan } = version;
    const walk: Walk = { types: plan?.types ?? [], from: earlier.stamp.value, to: stamp.value, options, issues: [] };
    value = follow(plan?.[part], value, [], walk);
    if (walk.issues.length > 0) return { issues: walk.issues.slice(0, MAX_ISSUES) };
    if (part === "document") value = { ...(value as JsonObject), [stamp.key]: stamp.value };
    earlier = version;
  }
  return { value };
}

/** The same, for a reader. `current` is the format of that part in the last version, and so proves its type. */
export function toCurrent<T>(
  current: Format<T>,
  versions: Version[],
  from: Version,
  part: "document" | "result",
  checked: Checked<unknown>,
): Checked<T> {
  if (checked.issues || from === versions.at(-1)) return checked as Checked<T>;
  const { value, issues } = upgrade(versions, from, part, checked.value);
  return issues ? { issues } : checkDocument(current, value);
}

/**
 * If the later versions only add fields and refuse more, their keys. A document that has none of them, and is valid
 * with the current version in place of its own, then needs no other change.
 */
export function addedKeysIfRestamp(versions: Version[], from: Version): string[] | undefined {
  const plans = versions.slice(versions.indexOf(from) + 1).flatMap(({ plan }) => plan?.types ?? []);
  const onlyAdds = ({ added: _, below: __, converts = [], ...changes }: TypePlan): boolean =>
    Object.keys(changes).length === 0 &&
    converts.every(([version, name]) => migrationSteps[version]?.[name]?.onlyMends);
  return plans.every(onlyAdds) ? plans.flatMap(({ added = [] }) => added) : undefined;
}

interface Walk {
  types: TypePlan[];
  from: string;
  to: string;
  options: MigrateOptions;
  issues: Issue[];
}

function follow(route: Route | null | undefined, value: unknown, path: string[], walk: Walk): unknown {
  if (route === undefined || route === null || typeof value !== "object" || value === null) return value;
  const object = value as JsonObject;
  if (typeof route === "number") return apply(walk.types[route] as TypePlan, object, path, walk);
  if ("variants" in route) {
    const tag = object[route.key];
    return follow(route.variants[route.tags?.indexOf(tag as string) ?? Number(tag === undefined)], value, path, walk);
  }
  const members = Object.entries(object).map(
    ([key, one]) => [key, follow(route.each, one, [...path, key], walk)] as const,
  );
  if (members.every(([key, member]) => member === object[key])) return value;
  return Array.isArray(value) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

function apply(plan: TypePlan, original: JsonObject, path: string[], walk: Walk): JsonObject {
  const { added = [], below = {}, filled = {}, converts = [], moved = [], renamed = {}, dropped = [] } = plan;
  const refuseHeld = (owner: JsonObject, keys: string[], message: string): void => {
    for (const key of keys) {
      if ((owner[key] ?? null) !== null) walk.issues.push({ code: "schema", path: toPointer([...path, key]), message });
    }
  };
  refuseHeld(
    original,
    added,
    `has no meaning in ${walk.from} and would gain one in ${walk.to}; rename or remove it first`,
  );

  let object = original;
  for (const [key, route] of Object.entries(below)) {
    const member = follow(route, original[key], [...path, key], walk);
    if (member !== original[key]) object = { ...object, [key]: member };
  }
  for (const [key, value] of Object.entries(filled))
    if (object[key] === undefined) object = { ...object, [key]: value };
  for (const [version, name] of converts) {
    const converted = migrationSteps[version]?.[name]?.convert?.(object as never, walk.options, original as never);
    if (converted?.issues) walk.issues.push(...issuesUnder(toPointer(path), converted.issues));
    else if (converted) object = converted.value as JsonObject;
  }
  refuseHeld(object, moved, `is no field of ${walk.to}, and its migration step has not moved this value`);

  if (![...moved, ...dropped, ...Object.keys(renamed)].some((key) => key in object)) return object;
  // A null under a new name gives way to the value that is renamed to it.
  const targets = Object.entries(renamed).flatMap(([key, target]) =>
    key in object && !Object.hasOwn(renamed, target) ? target : [],
  );
  const gone = [...moved, ...dropped, ...targets];
  const kept = Object.entries(object).filter(([key]) => !gone.includes(key));
  return Object.fromEntries(kept.map(([key, value]) => [Object.hasOwn(renamed, key) ? renamed[key] : key, value]));
}
