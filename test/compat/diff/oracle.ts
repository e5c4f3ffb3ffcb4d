import { Ajv2020 } from "ajv/dist/2020.js";

const escapeToken = (token: string) => encodeURIComponent(token.replaceAll("~", "~0").replaceAll("/", "~1"));

/** Stock Ajv on a 2020-12 schema, and a plain reading of "declared" that shares no code with the solver. */
export function oracleFor(root) {
  const ajv = new Ajv2020({ strict: false, meta: false, validateSchema: false, allErrors: true, messages: false });
  // Its tracking of evaluated properties can throw, and these schemas do not need it.
  ajv.opts.unevaluated = false;
  ajv.addSchema(root, "root");
  const valid = ({ pointer }, value) => ajv.getSchema(`root#${pointer}`)(value);
  const below = ({ schema, pointer }, ...tokens) => ({
    schema: tokens.reduce((inner, token) => inner?.[token], schema),
    pointer: `${pointer}/${tokens.map((token) => escapeToken(String(token))).join("/")}`,
  });
  const all = (site, keyword) => Object.keys(site.schema[keyword] ?? {}).map((name) => below(site, keyword, name));
  const top = { schema: root, pointer: "" };

  /** The subschemas that a writer follows if it always takes the first branch that fits. */
  function followed(site, value) {
    const { schema } = site;
    if (typeof schema !== "object") return [];
    const next = all(site, "allOf");
    if (schema.$ref) next.push(schema.$ref === "#" ? top : below(top, ...schema.$ref.split("/").slice(1)));
    for (const union of ["anyOf", "oneOf"]) next.push(all(site, union).find((branch) => valid(branch, value)));
    if ("if" in schema) next.push(below(site, valid(below(site, "if"), value) ? "then" : "else"));
    for (const key of Object.keys(schema.dependentSchemas ?? {})) {
      if (value?.constructor === Object && key in value) next.push(below(site, "dependentSchemas", key));
    }
    return [site, ...next.filter(Boolean).flatMap((inner) => followed(inner, value))];
  }

  function named(site, key) {
    const patterns = Object.keys(site.schema.patternProperties ?? {}).filter((one) => new RegExp(one, "u").test(key));
    const byPattern = patterns.map((pattern) => below(site, "patternProperties", pattern));
    return key in (site.schema.properties ?? {}) ? [below(site, "properties", key), ...byPattern] : byPattern;
  }

  function isDeclared(sites, value): boolean {
    if (typeof value !== "object" || value === null) return true;
    const applying = sites.flatMap((site) => followed(site, value));
    if (Array.isArray(value)) {
      const at = (site, i) =>
        i < site.schema.prefixItems?.length ? below(site, "prefixItems", i) : below(site, "items");
      return value.every((item, index) =>
        isDeclared(
          applying.map((site) => at(site, index)),
          item,
        ),
      );
    }
    const isStruct = applying.some(({ schema }) => Object.keys(schema.properties ?? {}).length > 0);
    return Object.entries(value).every(([key, member]) => {
      const declares = (site) => named(site, key).length > 0 || site.schema.required?.includes(key);
      const forKey = (site) => (named(site, key).length > 0 ? named(site, key) : below(site, "additionalProperties"));
      return (!isStruct || applying.some(declares)) && isDeclared(applying.flatMap(forKey), member);
    });
  }

  return {
    accepts: (value, definition = undefined) => valid(definition ? below(top, "$defs", definition) : top, value),
    isDeclared: (value) => isDeclared([top], value),
  };
}
