import type { Format } from "./format.ts";
import type { Issue } from "./issue.ts";
import { isObject, type JsonObject } from "./json-object.ts";
import { quote } from "./printable.ts";
import { describeValue } from "./schema-issues.ts";

/** The issue of an object that does not name the format's version. Anything but an object is left to the schema. */
export function versionIssue({ stamp }: Format, value: unknown): Issue | undefined {
  if (!stamp || !isObject(value) || value[stamp.key] === stamp.value) return undefined;
  const found = value[stamp.key];
  const other = found === undefined && stamp.key === "version" && otherKind(value);
  const is = found === undefined ? "missing" : typeof found === "string" ? quote(found) : describeValue(found);
  const message = other
    ? `is missing: this is ${other}, not a trace record; read it with readResults, or \`rampart-trace show\``
    : `is ${is}, and this reader takes "${stamp.value}"${advice(found, stamp.value)}`;
  return { code: "unsupported-version", path: `/${stamp.key}`, message };
}

function otherKind(value: JsonObject): string | undefined {
  if ("by_harm_category" in value) return "a run report";
  return typeof value.schema === "string" && value.schema.startsWith("rampart.xdist.") ? "a worker log" : undefined;
}

function advice(found: unknown, wanted: string): string {
  const family = wanted.replace(/\d+$/, "");
  const major = (version: string): number => Number(/^[1-9]\d*$/.exec(version.slice(family.length)));
  if (typeof found !== "string" || !found.startsWith(family) || !major(found)) return "";
  if (major(found) > major(wanted)) return "; use a reader for that version, which may need a newer rampart-trace";
  return family.includes(".trace.") ? "; run `rampart-trace migrate`, or call migrateRecord" : "";
}
