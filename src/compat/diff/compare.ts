import { Budget, limitReached } from "./budget.ts";
import { findBreaks } from "./explain/breaks.ts";
import { ignoredKeywords } from "./explain/ignored-keywords.ts";
import { LenientReader } from "./explain/lenient-reader.ts";
import { meaningChanges } from "./explain/meaning.ts";
import type { Judge } from "./explain/replay.ts";
import type { Direction } from "./explain/trail.ts";
import type { DiffOptions, Finding, SchemaDiff, Verdict } from "./finding.ts";
import { type Formula, Logic } from "./logic/formula.ts";
import { createLowering } from "./logic/lower.ts";
import { declaredWriter } from "./logic/writer.ts";
import { numberByContent } from "./schema/content.ts";
import type { Source } from "./schema/documents.ts";
import { readSchema, type SchemaGraph } from "./schema/places.ts";
import { namesIn } from "./schema/positions.ts";
import { createSolver } from "./solve/solver.ts";

const DEFAULT_MAX_STEPS = 50_000_000;
const KINDS: Finding["kind"][] = ["old-records", "old-readers", "meaning", "notice"];

/** Compares two schemas. Each witness is put to the `judge`, if there is one, before it counts. */
export function compare(
  sources: { before: Source; after: Source },
  { writers = "declared", maxSteps = DEFAULT_MAX_STEPS }: DiffOptions,
  judge?: Judge,
): SchemaDiff {
  if (writers !== "declared" && writers !== "any") throw new TypeError('writers must be "declared" or "any"');
  if (!(maxSteps > 0)) throw new RangeError("maxSteps must be a positive number");
  const [before, after] = [readSchema(sources.before), readSchema(sources.after)];
  numberByContent([...before.places.values(), ...after.places.values()]);
  const budget = new Budget();
  const logic = new Logic(budget);
  const lowering = createLowering(logic);
  const solver = createSolver(logic);

  const direction = (kind: Direction["kind"], writer: SchemaGraph, reader: SchemaGraph): Direction => {
    return { kind, writer, reader, lowering, solver, lenient: new LenientReader(lowering) };
  };
  const breaks = (towards: Direction, extraKeys: Formula, confirm?: Judge) => {
    const { root } = towards.writer;
    const written = writers === "any" ? lowering.exact(root) : declaredWriter(lowering, root, extraKeys);
    return budget.within(maxSteps, () => findBreaks(towards, written, confirm));
  };

  const forwards = direction("old-records", before, after);
  const oldRecords = breaks(forwards, logic.never, judge);
  const oldReaders = breaks(direction("old-readers", after, before), logic.never, judge);
  const findings = [...oldRecords, ...oldReaders, ...ignoredKeywords(before, after)];

  // With the breaks excused, whatever else goes wrong once structs have unknown keys is an object that was closed.
  if (
    writers === "declared" &&
    !oldRecords.some(({ code, schemaPath }) => code === "undecided" && schemaPath === "#")
  ) {
    const unknownKeys = logic.not(logic.enum([...after.places.values()].flatMap(namesIn)));
    findings.push(...breaks(forwards, unknownKeys).map(asClosedObject));
  }

  try {
    budget.within(maxSteps, () => {
      for (const finding of meaningChanges(lowering, solver, before, after)) findings.push(finding);
    });
  } catch (error) {
    const message = `Cannot tell whether every field and default was kept: ${limitReached(error)}.`;
    findings.push({ kind: "meaning", code: "undecided", schemaPath: "#", message });
  }
  return { oldRecords: verdictOf(oldRecords), oldReaders: verdictOf(oldReaders), findings: inOrder(findings) };
}

function asClosedObject({ code, schemaPath }: Finding): Finding {
  const verb = code === "break" ? "no longer takes" : "may no longer take";
  const message = `An object ${verb} every unknown key, so stored records that hold one, and fields that are added later, can be refused.`;
  return { kind: "notice", code: "object-closed", schemaPath, message };
}

function verdictOf(findings: Finding[]): Verdict {
  if (findings.length === 0) return "compatible";
  return findings.some(({ code }) => code === "break") ? "breaking" : "unknown";
}

/** Sorts the findings. A subschema that is reached by several routes keeps the finding of the shortest. */
function inOrder(findings: Finding[]): Finding[] {
  const keyOf = ({ kind, schemaPath, code, message }: Finding) =>
    [KINDS.indexOf(kind), schemaPath, code, code === "break" ? message : ""].join("\0");
  const byKey = new Map(findings.toReversed().map((finding) => [keyOf(finding), finding]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key) as Finding);
}
