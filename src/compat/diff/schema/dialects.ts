import { Ajv } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { isObject } from "../../../record/json-object.ts";
import { quote } from "../../../record/printable.ts";
import type { JsonSchema } from "../finding.ts";
import { cached } from "../maps.ts";
import { InvalidSchemaError } from "./invalid-schema-error.ts";
import { APPLICATORS, ASSERTIONS, DEFINITIONS } from "./keywords.ts";

export type Dialect = "2020-12" | "2019-09" | "draft-07";

const MAX_DEPTH = 500;
const VALIDATORS = { "2020-12": Ajv2020, "2019-09": Ajv2019, "draft-07": Ajv };
const DIALECTS = new Map<string, Dialect>([
  ["json-schema.org/draft/2020-12/schema", "2020-12"],
  ["json-schema.org/draft/2019-09/schema", "2019-09"],
  ["json-schema.org/draft-07/schema", "draft-07"],
  ["json-schema.org/draft-06/schema", "draft-07"],
  ["json-schema.org/schema", "draft-07"],
]);
const NEWER_THAN_DRAFT_07 = /^(dependent|unevaluated|m..Contains|\$dynamic|\$recursive|prefixItems)/;
const FOREIGN_KEYWORDS: Record<Dialect, RegExp> = {
  "2020-12": /^(additionalItems|\$recursive)/,
  "2019-09": /^(prefixItems|\$dynamic)/,
  "draft-07": NEWER_THAN_DRAFT_07,
};
const ANNOTATION = /^(\$|x-|(title|description|default|examples|deprecated|readOnly|writeOnly|format|content\w+)$)/;

const validators = new Map<Dialect, InstanceType<(typeof VALIDATORS)[Dialect]>>();

function validatorOf(dialect: Dialect) {
  const options = { strict: false, strictNumbers: true, logger: false, validateFormats: false } as const;
  return cached(validators, dialect, () => new VALIDATORS[dialect](options));
}

/** Whether the keyword belongs to another dialect, and so constrains nothing in this one. */
export function isForeign(keyword: string, dialect: Dialect): boolean {
  return FOREIGN_KEYWORDS[dialect].test(keyword);
}

/** The dialect that a schema declares, or else the one that it inherits. */
export function dialectOf(schema: unknown, inherited: Dialect, where: string): Dialect {
  if (!isObject(schema) || typeof schema.$schema !== "string") return inherited;
  const dialect = DIALECTS.get(schema.$schema.replace(/^https?:\/\/|#$/g, ""));
  if (dialect) return dialect;
  throw new InvalidSchemaError(
    `${where} has the $schema ${quote(schema.$schema, 100)}; give a JSON Schema of 2020-12, 2019-09 or draft-07`,
  );
}

/** An official metaschema or vocabulary, from the copies that Ajv ships. */
export function metaschemaAt(uri: string): JsonSchema | undefined {
  if (!/^https?:\/\/json-schema\.org\//.test(uri)) return undefined;
  const dialects = Object.keys(VALIDATORS) as Dialect[];
  return dialects.map((dialect) => validatorOf(dialect).schemas[uri]?.schema).find(Boolean);
}

function nestsTooDeeply(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((member) => nestsTooDeeply(member, depth + 1));
}

/** Throws unless the metaschema accepts the schema. `pointer` is its place in the document called `where`. */
export function checkSchema(schema: unknown, dialect: Dialect, where: string, pointer = ""): void {
  if (nestsTooDeeply(schema)) throw new InvalidSchemaError(`${where} nests deeper than ${MAX_DEPTH} levels`);
  const ajv = validatorOf(dialect);
  if (ajv.validate(ajv.defaultMeta() as string, schema)) return;
  const [error] = ajv.errors ?? [];
  const allowed = error?.keyword === "enum" ? ` (${error.params.allowedValues.join(", ")})` : "";
  const tuple = dialect === "2020-12" && error?.instancePath.endsWith("/items");
  const advice = tuple ? "; for a tuple use prefixItems, or name draft-07 in $schema" : "";
  throw new InvalidSchemaError(
    `${where} is not a JSON Schema (${dialect}): #${pointer}${error?.instancePath} ${error?.message}${allowed}${advice}`,
  );
}

/** The metaschema accepts most data files, since it ignores unknown keys. Two of them must not pass as compatible. */
export function refuseData(schema: unknown, where: string): void {
  if (!isObject(schema) || "$schema" in schema) return;
  const keys = Object.keys(schema);
  const unknown = keys.find((key) => !ANNOTATION.test(key));
  const keywords = [...ASSERTIONS, ...APPLICATORS, ...DEFINITIONS];
  if (unknown === undefined || keys.some((key) => keywords.includes(key))) return;
  throw new InvalidSchemaError(
    `${where} is not a JSON Schema: it has keys such as ${quote(unknown)}, but no $schema and no keyword that constrains a value`,
  );
}
