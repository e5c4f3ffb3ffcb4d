import { join } from "node:path";
import { UsageError } from "../../record/usage-error.ts";
import { writeWholeFile } from "../../run/whole-file.ts";
import { latestOtherContracts } from "./bases.ts";
import { readPast, requireContract } from "./check.ts";
import { declarationFinding } from "./consistency.ts";
import { type Contract, DECLARATION, readContract } from "./contract.ts";
import { type Decision, type Declaration, declarationText, type MajorEntry, readDeclaration } from "./declaration.ts";
import { findingName, type GateFinding } from "./finding.ts";
import { filesToFreeze } from "./frozen.ts";
import { historyObstacle } from "./git.ts";
import type { Revision } from "./history.ts";
import { type GateResult, judge, type Past } from "./judge.ts";
import { currentMajor, majorOfVersion, versionOf } from "./majors.ts";

/** Options of {@link declareContract}. */
export interface DeclareOptions {
  /** The folder that holds `schemas/`. By default the current one. */
  folder?: string;
  decision: Decision;
  /** Why the contract changed. */
  rationale: string;
  /** How to migrate stored records to the current major. By default the note that this major already has. */
  migrationNote?: string;
  /** The `unknown` findings that the author knows to be compatible, each by its name and with the reason. */
  waivers?: { name: string; reason: string }[];
  /** The git revision that the change follows. By default `HEAD`. */
  base?: string;
}

/**
 * Writes `trace-compatibility.json` for the files as they are on disk, if the gate passes with it. Otherwise
 * nothing is written, and the result says why.
 * @throws {UsageError} If the folder has no contract, or the history or the base cannot be read.
 */
export async function declareContract(options: DeclareOptions): Promise<GateResult> {
  const { folder = ".", base } = options;
  const [contract, existing] = [readContract(folder), readDeclaration(folder)];
  requireContract(contract, existing);
  if (existing.fault) return judge(contract, existing);

  const isFirst = options.decision === "initial" && !existing.declaration && base === undefined;
  const obstacle = historyObstacle(folder);
  if (obstacle && !isFirst) throw new UsageError(`a declaration needs the git history, but ${obstacle}`);
  const past = obstacle
    ? { history: { revisions: [] }, freezes: new Map(), bases: [] }
    : pastOfChange(folder, contract, base);

  const declaration = draft(contract, existing.declaration, past, options);
  const result = judge(contract, { declaration }, past);
  // With no base to judge by, a declaration can only be the first one, or a rewording of the one in place.
  const isBaseless =
    past.bases.length === 0 && options.decision !== "initial" && !isRewording(existing.declaration, declaration);
  const problems = isBaseless
    ? [nothingToFollow(contract, past)]
    : [...result.problems, ...idleWaivers(options, result)];
  if (problems.length === 0) await writeWholeFile(join(folder, DECLARATION), declarationText(declaration));
  return { ...result, passed: problems.length === 0, problems };
}

/** If the base already holds this very contract, the declaration is about the change that led to it. */
function pastOfChange(folder: string, present: Contract, base: string | undefined): Past {
  const past = readPast(folder, present, base);
  const isSame = past.bases.some(({ contract }) => contract.fingerprint === present.fingerprint);
  return isSame ? { ...past, bases: latestOtherContracts({ ...past, present }) } : past;
}

function nothingToFollow(contract: Contract, { history }: Past): GateFinding {
  const [message, fix] =
    history.tip?.contract.fingerprint === contract.fingerprint
      ? ["the contract is the committed one", "There is nothing to declare; keep the committed declaration."]
      : ["no earlier contract is committed", "Commit the earlier contract first, or declare `initial`."];
  return declarationFinding("decision", "/decision", `has no change to describe: ${message}`, fix);
}

function isRewording(existing: Declaration | undefined, next: Declaration): boolean {
  return existing?.contract_sha256 === next.contract_sha256 && existing.decision === next.decision;
}

function draft(
  contract: Contract,
  existing: Declaration | undefined,
  past: Past,
  options: DeclareOptions,
): Declaration {
  const { decision, rationale } = options;
  const current = currentMajor(contract);
  const version = versionOf(current);
  // Oldest first, so that what the working tree says wins over what was committed.
  const sources = [...past.bases.toReversed(), past.history.tip, { declaration: existing }].flatMap(
    (source: Partial<Revision> | undefined) => source?.declaration ?? [],
  );
  const majors = new Map<string, MajorEntry>(
    sources.flatMap(({ majors }) => majors).map((entry) => [entry.version, entry]),
  );
  const entry = majors.get(version);
  const note =
    options.migrationNote ??
    entry?.migration_note ??
    sources.findLast((source) => source.version === version)?.migration_note ??
    null;
  majors.set(version, {
    version,
    rationale: (decision === "compatible" && entry?.rationale) || rationale,
    migration_note: note,
  });

  const given = (options.waivers ?? []).map(({ name, reason }) => ({
    name,
    reason,
    contract_sha256: contract.fingerprint,
  }));
  const waivers = new Map(
    [...sources.flatMap(({ waivers }) => waivers ?? []), ...given].map((waiver) => [waiver.name, waiver]),
  );
  const committed = [...past.freezes].map(([path, { digest }]) => [path, digest] as const);
  const frozen = new Map([...filesToFreeze(contract, current, existing?.frozen ?? {}), ...committed]);
  const previous = past.bases[0]?.contract.fingerprint ?? existing?.previous_contract_sha256 ?? null;
  return {
    ...existing,
    version,
    contract_sha256: contract.fingerprint,
    previous_contract_sha256: decision === "initial" ? null : previous,
    decision,
    rationale,
    migration_note: note,
    frozen: Object.fromEntries(frozen),
    majors: [...majors.values()].filter((entry) => majorOfVersion(entry.version) <= current),
    waivers: waivers.size > 0 ? [...waivers.values()] : undefined,
  };
}

function idleWaivers({ waivers = [] }: DeclareOptions, { waived, problems }: GateResult): GateFinding[] {
  return waivers
    .filter(
      ({ name }) =>
        ![...waived, ...problems].some((finding) => finding.code === "unknown" && findingName(finding) === name),
    )
    .map(({ name }) => {
      const isBreak = problems.some((finding) => findingName(finding) === name);
      const message = `names ${name}, ${isBreak ? "but a proven break cannot be waived" : "where nothing is unknown"}`;
      return declarationFinding(
        "decision",
        "/waivers",
        message,
        "Waive only what the gate reports as [unknown], by that name.",
      );
    });
}
