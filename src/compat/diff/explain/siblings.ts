import { isObject } from "../../../record/json-object.ts";
import type { Json, Segment } from "../json.ts";
import type { Formula } from "../logic/formula.ts";
import { childOf, edgesOf, type Place } from "../schema/places.ts";
import { memberPlaces } from "../schema/positions.ts";
import { shallowest } from "../solve/shallowest.ts";
import type { Direction, Focus, TrailStep } from "./trail.ts";

type Members = Record<string, Json>;

/** From this many subschemas or names, a question about the whole object costs more than one about each property. */
const WIDE = 32;

/**
 * Further witnesses, each like the given one but for one property of a wide object on its trail. Asking about the whole
 * document again for each edit of such an object would take cubic time. What this misses, that question still finds.
 */
export function* siblingWitnesses(
  direction: Direction,
  writtenBy: (place: Place) => Formula,
  witness: Json,
  trail: TrailStep[],
): Generator<{ witness: Json; focus: Focus }, void> {
  const { lenient, lowering, solver, writer } = direction;
  const { logic, exact } = lowering;
  const isWide = ({ edges, assertions }: Place): boolean => edges.length + (assertions.required?.length ?? 0) >= WIDE;
  const step = trail.findLast(({ place, value, followed }) => isObject(value) && [place, ...followed].some(isWide));
  if (!step) return;
  const { place, at, followed } = step;
  const fields = followed.flatMap((owner) => edgesOf(owner, "properties")).map(({ name }) => name);
  const demands = new Map(edgesOf(place, "properties").map(({ name, to }) => [name, to]));
  const others = edgesOf(place, "patternProperties").length === 0 ? childOf(place, "additionalProperties") : undefined;

  const isWritten = (object: Members): boolean =>
    followed.every((one) => solver.holds(exact(one), object)) &&
    solver.holds(exact(writer.root), replaced(witness, at, object));
  const without = (object: Members, key: unknown): Members =>
    Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
  const mended = without(step.value as Members, step.member);
  const base = isWritten(mended) ? mended : (step.value as Members);

  function* offer(object: Members, keyword: string, name: string): Generator<{ witness: Json; focus: Focus }, void> {
    if (isWritten(object))
      yield { witness: replaced(witness, at, object), focus: { place, depth: at.length, keyword, name } };
  }

  // A writer that is bound to no list of fields may write any name that the reader has.
  const isFree = fields.length === 0 || writtenBy === exact;
  for (const name of new Set([...fields, ...(isFree ? demands.keys() : [])])) {
    const sources = memberPlaces(followed, name);
    const demand = demands.get(name) ?? others;
    if (sources.length > 1 || !demand || demand.content === sources[0]?.content) continue;
    const goal = logic.and([...sources.map(writtenBy), logic.not(lenient.formula(demand))]);
    const solution = solver.solve(goal);
    if (solution.status !== "found") continue;
    const object = { ...base, [name]: shallowest(solver, goal, solution.value) };
    yield* offer(object, demands.has(name) ? "properties" : "additionalProperties", name);
  }
  const promised = new Set(followed.flatMap(({ assertions }) => assertions.required ?? []));
  for (const name of place.assertions.required ?? []) {
    if (!promised.has(name)) yield* offer(without(base, name), "required", name);
  }
}

function replaced(value: Json, [segment, ...below]: Segment[], member: Json): Json {
  if (segment === undefined) return member;
  if (Array.isArray(value))
    return value.with(segment as number, replaced(value[segment as number] as Json, below, member));
  return { ...(value as Members), [segment]: replaced((value as Members)[segment] as Json, below, member) };
}
