import { Ajv } from "ajv";
import Ajv04 from "ajv-draft-04";

export const OLDER_DRAFTS = ["07", "06", "04"];

const SINGLE = ["not", "if", "then", "else", "additionalProperties", "propertyNames", "items", "contains"];
const LISTS = ["allOf", "anyOf", "oneOf", "prefixItems"];
const MAPS = ["properties", "patternProperties", "dependentSchemas", "$defs"];
const LACKS = { "07": [], "06": ["if", "then", "else"], "04": ["if", "then", "else", "contains", "propertyNames"] };

function rewritten(draft: string, schema) {
  if (typeof schema === "boolean") return draft === "04" ? (schema ? {} : { not: {} }) : schema;
  const inner = (subschema) => rewritten(draft, subschema);
  const entries = Object.entries(schema)
    .filter(([keyword]) => !LACKS[draft].includes(keyword))
    .map(([keyword, value]) => {
      if (SINGLE.includes(keyword)) return [keyword, inner(value)];
      if (LISTS.includes(keyword)) return [keyword, value.map(inner)];
      if (!MAPS.includes(keyword)) return [keyword, value];
      return [keyword, Object.fromEntries(Object.entries(value).map(([name, one]) => [name, inner(one)]))];
    });
  const { $ref, $defs, prefixItems, dependentSchemas, dependentRequired, minContains, maxContains, ...old } =
    Object.fromEntries(entries);
  // Ajv applies the keywords beside a $ref in every draft, so none is left there.
  if ($ref) old.allOf = [...(old.allOf ?? []), { $ref: $ref.replace("$defs", "definitions") }];
  if ($defs) old.definitions = $defs;
  if (prefixItems) Object.assign(old, "items" in old && { additionalItems: old.items }, { items: prefixItems });
  if (dependentSchemas ?? dependentRequired) old.dependencies = { ...dependentSchemas, ...dependentRequired };
  if (draft !== "04") return old;
  const { const: constant, ...oldest } = old;
  if ("const" in old) oldest.enum = [constant];
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ]) {
    if (flag in old) Object.assign(oldest, { [bound]: old[flag], [flag]: true });
  }
  return oldest;
}

/** A schema much like a given one of 2020-12, in the words of an older draft. */
export function inDraft(draft: string, schema) {
  return { $schema: `http://json-schema.org/draft-${draft}/schema#`, ...rewritten(draft, schema) };
}

export function validatorIn(draft: string, schema) {
  const options = { strict: false, meta: false, validateSchema: false, allErrors: true, messages: false };
  const ajv = new (draft === "04" ? Ajv04 : Ajv)(options).addSchema(schema, "root");
  return (value, definition = undefined) =>
    ajv.getSchema(definition ? `root#/definitions/${definition}` : "root")(value);
}
