import { isObject } from "../../../record/json-object.ts";
import { toPointer } from "../../../record/pointer.ts";
import { printable, quote } from "../../../record/printable.ts";
import { withArticle } from "../../../record/schema-issues.ts";
import { canonical, type Segment } from "../json.ts";
import { appliesInPlace } from "../schema/keywords.ts";
import type { Edge, Place } from "../schema/places.ts";
import type { Direction, TrailStep } from "./trail.ts";

const MAX_OTHER_USES = 3;
const MAX_LISTED = 6;

/** A short, inert rendering of a value for a message. */
export function shown(value: unknown): string {
  return printable(JSON.stringify(value), 60);
}

/** A position in a document, for a message. */
export function position(at: Segment[]): string {
  return at.length === 0 ? "the root" : printable(toPointer(at), 200);
}

/** How an edge to members appears in a position: by its name, or as `*` for all of them. */
export function segmentOf({ keyword, name }: Edge): Segment {
  return keyword === "properties" || keyword === "prefixItems" ? name : "*";
}

function counted(count: number | undefined, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

function demandOf({ place: { assertions: own }, clause, value }: TrailStep): string {
  const { keyword, name } = clause;
  const values = own.enum ?? [];
  const missing = own.dependentRequired?.[name];
  switch (keyword) {
    case "type":
      return `needs ${own.type?.map(withArticle).join(" or ")}`;
    case "const":
      return `needs ${shown(own.const)}`;
    case "enum":
      if (values.length === 0) return "allows nothing";
      if (values.length > MAX_LISTED) return `needs one of ${values.length} other values`;
      return `needs ${values.map(shown).join(" or ")}`;
    case "minimum":
      return `needs at least ${own.minimum}`;
    case "exclusiveMinimum":
      return `needs more than ${own.exclusiveMinimum}`;
    case "maximum":
      return `allows at most ${own.maximum}`;
    case "exclusiveMaximum":
      return `needs less than ${own.exclusiveMaximum}`;
    case "multipleOf":
      return `needs a multiple of ${own.multipleOf}`;
    case "minLength":
      return `needs at least ${counted(own.minLength, "character")}`;
    case "maxLength":
      return `allows at most ${counted(own.maxLength, "character")}`;
    case "pattern":
      return `needs a match for ${printable(own.pattern ?? "", 80)}`;
    case "minItems":
      return `needs at least ${counted(own.minItems, "item")}`;
    case "maxItems":
      return `allows at most ${counted(own.maxItems, "item")}`;
    case "uniqueItems":
      return "allows no repeated item";
    case "contains":
      return `needs at least ${counted(own.minContains ?? 1, "item")} to match "contains"`;
    case "maxContains":
      return `allows at most ${counted(own.maxContains, "item")} to match "contains"`;
    case "minProperties":
      return `needs at least ${counted(own.minProperties, "property", "properties")}`;
    case "maxProperties":
      return `allows at most ${counted(own.maxProperties, "property", "properties")}`;
    case "dependentRequired": {
      const absent = missing?.filter((key) => isObject(value) && !Object.hasOwn(value, key)) ?? [];
      return `needs ${absent.map((key) => quote(key)).join(" and ")} beside ${quote(name)}`;
    }
    case "anyOf":
    case "oneOf":
      return name === "" ? `has no branch of "${keyword}" for it` : 'has more than one branch of "oneOf" for it';
    default:
      return `refuses it by "${keyword}"`;
  }
}

/** Every value that the writer lists at a step, and that the reader's list there lacks. */
function unlistedValues({ place: { assertions: own }, clause, followed }: TrailStep): string {
  if (clause.keyword !== "enum" && clause.keyword !== "const") return "";
  const allowed = new Set((clause.keyword === "enum" ? own.enum : [own.const])?.map(canonical));
  const lists = followed.flatMap(({ assertions }) => (assertions.enum ? [assertions.enum] : []));
  const [shortest = []] = lists.sort((a, b) => a.length - b.length);
  return shortest
    .filter((value) => !allowed.has(canonical(value)))
    .map(shown)
    .join(" or ");
}

/** One sentence on how a witness fails the reader, and another if the blamed place applies elsewhere too. */
export function describeBreak({ kind, reader }: Direction, trail: TrailStep[], blamed: Place): string {
  const step = trail.at(-1) as TrailStep;
  const { clause, at, member, value } = step;
  const [records, schema] = kind === "old-records" ? ["Old records", "new schema"] : ["New records", "old schema"];
  const isConditional = trail.some((one) => one.at === at && /^(then|else|dependentSchemas)$/.test(one.clause.keyword));
  const when = isConditional ? " in that case" : "";
  let sentence = `may hold ${unlistedValues(step) || shown(value)} at ${position(at)}, where the ${schema} ${demandOf(step)}`;
  if (clause.keyword === "required") {
    sentence = `may lack ${position([...at, clause.name])}, which the ${schema} requires`;
  } else if (member !== undefined) {
    sentence = `may have ${position([...at, member])}, which the ${schema} does not allow`;
  }

  const shownAt = trail.find(({ place }) => place === blamed)?.at ?? [];
  const others = usesOf(blamed, reader.root).filter(
    (use) => use.length !== shownAt.length || use.some((part, i) => part !== "*" && part !== String(shownAt[i])),
  );
  const listed = others.slice(0, MAX_OTHER_USES).map(position).join(", ");
  const more = others.length > MAX_OTHER_USES ? " and elsewhere" : "";
  return `${records} ${sentence}${when}.${listed && ` The same subschema applies at ${listed}${more}.`}`;
}

/** Some of the shortest positions at which a place applies. */
function usesOf(place: Place, root: Place): Segment[][] {
  const uses = new Map<string, Segment[]>();
  const visits = new Map<Place, number>();
  const routes = [{ place, at: [] as Segment[] }];
  for (const { place: here, at } of routes) {
    if (here === root) uses.set(toPointer(at), at);
    for (const parent of new Set(here.parents)) {
      visits.set(parent, (visits.get(parent) ?? 0) + 1);
      if (parent !== root && (visits.get(parent) as number) > MAX_OTHER_USES + 2) continue;
      if (uses.size > MAX_OTHER_USES + 1) return [...uses.values()];
      for (const edge of parent.edges.filter(({ to }) => to === here)) {
        routes.push({ place: parent, at: appliesInPlace(edge.keyword) ? at : [segmentOf(edge), ...at] });
      }
    }
  }
  return [...uses.values()];
}
