import type { Resource, Site } from "./schema-index.ts";

/** For each dynamic anchor, the path of the outermost subschema that has it on the way to some place. */
export interface Scope {
  anchors: ReadonlyMap<string, string>;
  /** Equal for equal scopes. */
  key: string;
}

export const NO_SCOPE: Scope = { anchors: new Map(), key: "" };

/** The scope once a resource has been entered. */
export function enter(scope: Scope, { dynamicAnchors }: Resource): Scope {
  if (dynamicAnchors.size === 0) return scope;
  const anchors = new Map([...dynamicAnchors, ...scope.anchors]);
  return anchors.size === scope.anchors.size ? scope : { anchors, key: JSON.stringify([...anchors].sort()) };
}

/** The path at which a `$dynamicRef` or `$recursiveRef` ends, given where a plain `$ref` would. */
export function dynamicTarget(scope: Scope, reference: string, { path, resource }: Site): string {
  const name = reference.split("#")[1] ?? "";
  return (resource.dynamicAnchors.get(name) === path ? scope.anchors.get(name) : undefined) ?? path;
}
