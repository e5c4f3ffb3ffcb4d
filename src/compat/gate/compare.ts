import { type Contract, changedPaths } from "./contract.ts";
import type { Declaration, Waiver } from "./declaration.ts";
import { distinct, findingName, type GateFinding } from "./finding.ts";
import { jsonOrError, valueAt } from "./json.ts";
import { limitChanges } from "./limit-changes.ts";
import { currentMajor, majorOfPath, majorsIn, schemaIdOf, schemaPathOf, versionName } from "./majors.ts";
import { filesOf, isRulesFile, isSchemaFile, LIMITS, type ParsedFiles, parsedFilesOf } from "./parsed-files.ts";
import { renumbered } from "./renumber.ts";
import { readRules } from "./rule-changes.ts";
import { schemaChanges, schemaFaults } from "./schema-changes.ts";
import { isBlank } from "./wording.ts";

export interface Side {
  contract: Contract;
  declaration?: Declaration;
}

export interface Comparison {
  problems: GateFinding[];
  /** The `unknown` findings that a waiver answers, each with the waiver's reason. */
  waived: (GateFinding & { reason: string })[];
}

/** Judges every schema that both sides have, since it keeps its version, and checks that the new ones are sound. */
export function compareContracts(base: Side | undefined, present: Side): Comparison {
  const before: ParsedFiles = base ? parsedFilesOf(base.contract) : new Map();
  const after = parsedFilesOf(present.contract);
  const findings = limitChanges(before, after);
  const changed = base ? changedPaths(base.contract, present.contract) : [];
  const changes = new Map<string, GateFinding[]>();
  const analysed = new Set([LIMITS]);
  for (const file of new Set([...before.keys(), ...after.keys()])) {
    const wasSchema = before.has(file) && isSchemaFile(file, before);
    if (isRulesFile(file) || wasSchema) analysed.add(file);
    if (!after.has(file)) {
      if (wasSchema && !present.contract.files.has(file)) findings.push(removal(file));
    } else if (wasSchema) {
      const parts = filesOf(file, after);
      for (const part of parts) analysed.add(part);
      const isTouched = changed.some((path) => parts.includes(path) || isRulesFile(path));
      changes.set(file, isTouched ? schemaChanges(file, before, after) : schemaFaults(file, after));
    } else if (isSchemaFile(file, after)) findings.push(...schemaFaults(file, after), ...wrongStamp(file, after));
  }
  const opaque = changed.filter((file) => base?.contract.files.has(file) && !analysed.has(file));
  for (const file of opaque) {
    const message = `${present.contract.files.has(file) ? "has changed" : "has been removed"}, and is no schema, rules file or list of limits that the gate can analyse`;
    findings.push({ code: "unknown", file, message });
  }
  findings.push(...withoutEchoes(changes));
  // No rule can be placed in an invalid schema, so its faults would only repeat the schema's.
  if (!findings.some(({ code }) => code === "invalid-file")) findings.push(...readRules(after).faults);

  // A waiver that the base already had was spent on an earlier change.
  const key = ({ name, reason, contract_sha256 }: Waiver): string => JSON.stringify([name, contract_sha256 ?? reason]);
  const spent = new Set(base?.declaration?.waivers?.map(key));
  const waivers = present.declaration?.waivers?.filter((waiver) => !spent.has(key(waiver)) && !isBlank(waiver.reason));
  const comparison: Comparison = { problems: [], waived: [] };
  for (const finding of distinct(findings)) {
    const waiver = finding.code === "unknown" && waivers?.find(({ name }) => name === findingName(finding));
    if (waiver) comparison.waived.push({ ...finding, reason: waiver.reason });
    else comparison.problems.push({ ...finding, fix: finding.fix ?? adviceFor(finding) });
  }
  return comparison;
}

/** An edit to a shared definition shows in every schema that refers to it. The schema that owns it speaks for all. */
function withoutEchoes(changes: Map<string, GateFinding[]>): GateFinding[] {
  const isToldByOwner = ({ file, pointer, code }: GateFinding): boolean | undefined =>
    changes.get(file)?.some((own) => own.file === file && own.pointer === pointer && own.code === code);
  return [...changes].flatMap(([schema, found]) =>
    found.filter((finding) => finding.file === schema || !isToldByOwner(finding)),
  );
}

function adviceFor({ code, file }: GateFinding): string {
  if (code === "unknown") {
    return "If you know that this is compatible, declare it with `--waive NAME=REASON`; NAME is the place above.";
  }
  if (Number.isNaN(majorOfPath(file)))
    return "Undo this, and make the change in a new file with the next version number.";
  return "Undo this, and make the change in a new major: `rampart-trace cut` starts one.";
}

function removal(file: string): GateFinding {
  return {
    code: "break",
    file,
    message: "has been removed",
    fix: "Restore it: a published schema is never withdrawn.",
  };
}

/** A new trace schema must bear its own number, or readers would take its records for those of another major. */
function wrongStamp(file: string, parsedFiles: ParsedFiles): GateFinding[] {
  const major = majorOfPath(file);
  if (file !== schemaPathOf(major)) return [];
  return Object.entries({ "/$id": schemaIdOf(major), "/properties/version/const": versionName(major) })
    .filter(([pointer, expected]) => valueAt(parsedFiles.get(file), ...pointer.split("/").slice(1)) !== expected)
    .map(([pointer, expected]) => ({
      code: "major",
      file,
      pointer,
      message: `must be ${expected}`,
      fix: "Correct it; `rampart-trace cut` numbers a new major for you.",
    }));
}

/** What makes a major one. */
export interface NewMajor {
  version: string;
  /** Its incompatibilities with the major before, apart from the version stamp. Witnesses bear the older stamp. */
  reasons: GateFinding[];
}

/** Explains each major that the contract has gained since the base. */
export function newMajorsSince(base: Contract, present: Contract): NewMajor[] {
  const before = parsedFilesOf(present);
  const majors = majorsIn(present);
  return majors
    .filter((major) => major > currentMajor(base) && majors.includes(major - 1))
    .map((major) => {
      const oldFile = schemaPathOf(major - 1);
      const file = schemaPathOf(major);
      const others = [...before].filter(([path]) => ![major - 1, major].includes(majorOfPath(path)));
      const copies = [...renumbered(present, [file], -1)].map(([path, text]) => [path, jsonOrError(text)] as const);
      const after = new Map([...others, ...copies.filter(([path]) => path.endsWith(".json"))]);
      const reasons = distinct(schemaChanges(oldFile, before, after)).map((reason) =>
        reason.file === oldFile ? { ...reason, file } : reason,
      );
      return { version: versionName(major), reasons };
    });
}
