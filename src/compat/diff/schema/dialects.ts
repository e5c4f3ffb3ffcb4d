import { Ajv } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import draft06 from "ajv/dist/refs/json-schema-draft-06.json" with { type: "json" };
import draft04 from "ajv-draft-04/dist/refs/json-schema-draft-04.json" with { type: "json" };
import { cached } from "../../../common/maps.ts";
import { isObject } from "../../../record/json-object.ts";
import { quote } from "../../../record/printable.ts";
import type { JsonSchema } from "../finding.ts";
import { InvalidSchemaError } from "./invalid-schema-error.ts";
import { APPLICATORS, ASSERTIONS, DEFINITIONS } from "./keywords.ts";

const DRAFTS = ["2020-12", "2019-09", "draft-07", "draft-06", "draft-04"] as const;
type Draft = (typeof DRAFTS)[number];

/** How the keywords of a schema are read. */
export interface Dialect {
  draft: Draft;
  /** Why the draft is a guess, if it is one. */
  assumedSince?: string;
}

const MAX_DEPTH = 500;
const NEWER_THAN_07 = "dependent|unevaluated|m..Contains|\\$dynamic|\\$recursive|prefixItems";
const FOREIGN_KEYWORDS: Record<Draft, RegExp> = {
  "2020-12": /^(additionalItems|\$recursive)/,
  "2019-09": /^(prefixItems|\$dynamic)/,
  "draft-07": new RegExp(`^(${NEWER_THAN_07})`),
  "draft-06": new RegExp(`^(${NEWER_THAN_07}|if|then|else)`),
  "draft-04": new RegExp(`^(${NEWER_THAN_07}|if|then|else|const|contains|propertyNames)`),
};
const ANNOTATION = /^(\$|x-|(title|description|default|examples|deprecated|readOnly|writeOnly|format|content\w+)$)/;

const validators = new Map<Draft, Ajv>();

function validatorOf(draft: Draft): Ajv {
  const options = { strict: false, strictNumbers: true, logger: false, validateFormats: false } as const;
  return cached(validators, draft, () => {
    if (draft === "2020-12" || draft === "2019-09") return new (draft === "2020-12" ? Ajv2020 : Ajv2019)(options);
    if (draft === "draft-07") return new Ajv(options);
    // Schemas that name draft-04 often use the forms of draft-06, such as `true` or an empty `required`.
    const bound = { type: ["number", "boolean"] };
    const bounds = draft === "draft-04" && { exclusiveMinimum: bound, exclusiveMaximum: bound };
    const meta = { ...draft06, properties: { ...draft06.properties, ...bounds } };
    return new Ajv({ ...options, meta: false, defaultMeta: meta.$id }).addMetaSchema(meta, undefined, false);
  });
}

/** Whether a keyword has no effect: it is another draft's, or stands beside a `$ref` in a draft where that hides it. */
export function isIgnored(keyword: string, schema: Record<string, unknown>, dialect: Dialect): boolean {
  // A guess must not hide a change, so under one every keyword counts that can.
  const draft = dialect.assumedSince && dialect.draft !== "2020-12" ? "2019-09" : dialect.draft;
  return FOREIGN_KEYWORDS[draft].test(keyword) || (draft.startsWith("draft") && "$ref" in schema && keyword !== "$ref");
}

function namedDraft(schema: unknown, where: string): Draft | undefined {
  const uri = isObject(schema) && typeof schema.$schema === "string" ? schema.$schema : "";
  const [official, name = "draft-07"] =
    /^https?:\/\/json-schema\.org\/(?:(?:draft\/)?([\w-]+)\/)?schema#?$/.exec(uri) ?? [];
  const draft = DRAFTS.find((known) => known === name);
  if (official && !draft && /^draft-0[0-3]$/.test(name)) {
    throw new InvalidSchemaError(`${where} has the $schema ${quote(uri, 100)}; give one of draft-04 or later`);
  }
  return official ? draft : undefined;
}

/** The dialect that a schema names; or else the one that it inherits, unless only an older one fits its keywords. */
export function dialectOf(schema: unknown, inherited: Dialect, where: string): Dialect {
  const named = namedDraft(schema, where);
  if (named || !isObject(schema)) return named ? { draft: named } : inherited;
  const custom = typeof schema.$schema === "string" && `the $schema ${quote(schema.$schema, 100)} is no known draft`;
  const guesses: Draft[] = typeof schema.id === "string" && !("$id" in schema) ? [] : [inherited.draft, "draft-07"];
  const draft = [...guesses, "draft-04" as const].find((guess) => !faultOf(schema, guess, where)) ?? inherited.draft;
  if (draft === inherited.draft && !custom) return inherited;
  return { draft, assumedSince: custom || "it has no $schema, and its keywords fit no later draft" };
}

/** An official metaschema or vocabulary, from the copies that Ajv ships. */
export function metaschemaAt(uri: string): JsonSchema | undefined {
  if (!/^https?:\/\/json-schema\.org\//.test(uri)) return undefined;
  const shipped = DRAFTS.slice(0, 3).map((draft) => validatorOf(draft).schemas[uri]?.schema);
  return [...shipped, draft06.$id === `${uri}#` && draft06, draft04.id === `${uri}#` && draft04].find(Boolean);
}

function nestsTooDeeply(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((member) => nestsTooDeeply(member, depth + 1));
}

/** Why the draft's metaschema refuses the schema, if it does. */
function faultOf(schema: unknown, draft: Draft, where: string): string | undefined {
  if (nestsTooDeeply(schema)) throw new InvalidSchemaError(`${where} nests deeper than ${MAX_DEPTH} levels`);
  const ajv = validatorOf(draft);
  if (ajv.validate(ajv.opts.defaultMeta ?? (ajv.defaultMeta() as string), schema)) return undefined;
  const [error] = ajv.errors ?? [];
  const allowed = error?.keyword === "enum" ? ` (${error.params.allowedValues.join(", ")})` : "";
  const tuple = draft === "2020-12" && error?.instancePath.endsWith("/items");
  const advice = tuple ? "; for a tuple use prefixItems, or name draft-07 in $schema" : "";
  return `${error?.instancePath} ${error?.message}${allowed}${advice}`;
}

/** Throws unless the metaschema accepts the schema. `pointer` is its place in the document called `where`. */
export function checkSchema(schema: unknown, { draft }: Dialect, where: string, pointer = ""): void {
  const fault = faultOf(schema, draft, where);
  if (fault) throw new InvalidSchemaError(`${where} is not a JSON Schema (${draft}): #${pointer}${fault}`);
}

/** The metaschema accepts most data files, since it ignores unknown keys. Two of them must not pass as compatible. */
export function refuseData(schema: unknown, where: string): void {
  if (!isObject(schema) || namedDraft(schema, where)) return;
  const keys = Object.keys(schema);
  const unknown = keys.find((key) => !ANNOTATION.test(key));
  const keywords = [...ASSERTIONS, ...APPLICATORS, ...DEFINITIONS];
  if (unknown === undefined || keys.some((key) => keywords.includes(key))) return;
  throw new InvalidSchemaError(
    `${where} is not a JSON Schema: it has keys such as ${quote(unknown)}, but no $schema of a draft and no keyword that constrains a value`,
  );
}
