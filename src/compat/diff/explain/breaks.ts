import { limitReached } from "../budget.ts";
import type { Finding } from "../finding.ts";
import type { Json, Segment } from "../json.ts";
import type { Formula } from "../logic/formula.ts";
import type { Place } from "../schema/places.ts";
import { shallowest } from "../solve/shallowest.ts";
import { blameAndExcuse, nearestChange } from "./blame.ts";
import type { Judge } from "./replay.ts";
import { siblingWitnesses } from "./siblings.ts";
import { type Direction, type TrailStep, trailOf } from "./trail.ts";
import { describeBreak, position } from "./wording.ts";

/** With fewer edits than this, asking again for each is cheap, and gives the plainest witnesses. */
const MANY_FINDINGS = 8;

/**
 * Asks for a document in `scope` that the writer produces and the reader refuses, reports the edit behind it, excuses that
 * edit and asks again. No finding means that the first question had no answer, which proves compatibility.
 */
export function findBreaks(
  direction: Direction,
  writtenBy: (place: Place) => Formula,
  scope: Formula,
  judge?: Judge,
): Finding[] {
  const { kind, reader, writer, lenient, solver } = direction;
  const { logic } = solver;
  const findings = new Map<string, Finding>();
  const report = (identity: string, finding: Omit<Finding, "kind">) => {
    if (findings.get(identity)?.code !== "break") findings.set(identity, { kind, ...finding });
  };
  const question =
    kind === "old-records" ? "the new schema takes all old records" : "the old schema takes all new records";

  function undecided(schemaPath: string, extent: string, reason: string): void {
    report(schemaPath, {
      code: "undecided",
      schemaPath,
      message: `Cannot tell whether ${question}${extent}: ${reason}.`,
    });
  }

  function undecidedRest(reason: string): void {
    undecided(reader.root.path, findings.size > 0 ? " apart from the other findings" : "", reason);
  }

  function reportWithSiblings(witness: Json): void {
    const trail = trailOf(direction, witness);
    lenient.excusingAfter(() => {
      reportWitness(witness, trail);
      if (findings.size < MANY_FINDINGS) return;
      for (const sibling of siblingWitnesses(direction, writtenBy, witness, trail)) {
        const isRefused =
          solver.holds(scope, sibling.witness) && !solver.holds(lenient.formula(reader.root), sibling.witness);
        if (isRefused) reportWitness(sibling.witness, trailOf(direction, sibling.witness, sibling.focus));
      }
    });
  }

  function reportWitness(witness: Json, trail: TrailStep[]): void {
    const { schemaPath, identity, place } = blameAndExcuse(direction, trail);
    if (findings.get(identity)?.code === "break") return;
    if (judge && !judge(writer.root, reader.root, witness)) {
      undecided(schemaPath, "", "Ajv does not confirm the witness that was found");
      return;
    }
    // The solver shares equal members, and a caller may want to edit the witness.
    const copy = JSON.parse(JSON.stringify(witness));
    const definition = reader.root === reader.catalogue && String(trail[0]?.member);
    const proof = definition === false ? { witness: copy } : { witness: copy[definition], definition };
    report(identity, { code: "break", schemaPath, message: describeBreak(direction, trail, place), ...proof });
  }

  /** Whether the search can go on around the place that is in doubt. */
  function reportDoubt(at: Segment[], reason: string): boolean {
    const place = nearestChange(direction, at);
    if (!place || findings.has(place.path)) {
      undecidedRest(`${reason}, at ${position(at)}`);
      return false;
    }
    undecided(place.path, ` at ${position(at)}`, reason);
    lenient.excuse(place, undefined, () => logic.always);
    return true;
  }

  try {
    const writable = logic.and([writtenBy(writer.root), scope]);
    for (;;) {
      const goal = logic.and([writable, logic.not(lenient.formula(reader.root))]);
      const solution = solver.solve(goal);
      if (solution.status === "found") reportWithSiblings(shallowest(solver, goal, solution.value));
      else if (solution.status === "none" || !reportDoubt(solution.path, solution.reason)) break;
    }
  } catch (error) {
    undecidedRest(limitReached(error));
  }
  return [...findings.values()];
}
