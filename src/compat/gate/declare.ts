import { join } from "node:path";
import { UsageError } from "../../common/usage-error.ts";
import { writeWholeFile } from "../../common/whole-file.ts";
import { requireContract } from "./check.ts";
import { declarationFinding } from "./consistency.ts";
import { type Contract, DECLARATION, readContract } from "./contract.ts";
import { type Decision, type Declaration, declarationText, type MajorEntry, readDeclaration } from "./declaration.ts";
import { findingName, type GateFinding } from "./finding.ts";
import { filesToFreeze } from "./frozen.ts";
import { historyObstacle } from "./git.ts";
import { readHistory } from "./history.ts";
import { type GateResult, judge } from "./judge.ts";
import { currentMajor, majorOfVersion, versionName } from "./majors.ts";
import { Releases } from "./releases.ts";

/** Options of {@link declareContract}. */
export interface DeclareOptions {
  /** The folder that holds `schemas/`. By default the current one. */
  folder?: string;
  decision: Decision;
  /** Why the contract changed. */
  rationale: string;
  /** How to migrate stored records to the current major. By default the note that it has, which is final once released. */
  migrationNote?: string;
  /** The `unknown` findings that the author knows to be compatible, each by its name and with the reason. */
  waivers?: { name: string; reason: string }[];
  /** A git revision that counts as released too, such as the branch that the change is for. */
  base?: string;
}

/**
 * Writes `trace-compatibility.json` for the files as they are on disk, if the gate passes with it. Otherwise
 * nothing is written, and the result says why.
 * @throws {UsageError} If the folder has no contract, or the history or the base cannot be read.
 */
export async function declareContract(options: DeclareOptions): Promise<GateResult> {
  const { folder = ".", base } = options;
  const contract = readContract(folder);
  const existing = readDeclaration(folder);
  requireContract(contract, existing);
  if (existing.fault) return judge(contract, existing);

  const isFirst = options.decision === "initial" && !existing.declaration && base === undefined;
  const obstacle = historyObstacle(folder);
  if (obstacle && !isFirst) throw new UsageError(`a declaration needs the git history, but ${obstacle}`);
  const past = new Releases(obstacle ? { releasedBy: "HEAD", candidates: [] } : readHistory(folder, base));
  const earlier = contractBefore(contract, past);
  const declaration = draft(contract, existing.declaration, past, earlier, options);
  const result = judge(contract, { declaration }, past);
  // With nothing before it, a declaration can only be the first one, or a rewording of the one in place.
  const isBaseless = !earlier && options.decision !== "initial" && !isRewording(existing.declaration, declaration);
  const problems = isBaseless
    ? [nothingToFollow(contract, past)]
    : [...result.problems, ...idleWaivers(options, result)];
  if (problems.length === 0) await writeWholeFile(join(folder, DECLARATION), declarationText(declaration));
  return { ...result, passed: problems.length === 0, problems };
}

/** The fingerprint that a change follows: that of an unreleased draft at HEAD, or else of the latest release. */
function contractBefore(contract: Contract, past: Releases): string | undefined {
  const { head, base, candidates } = past.history;
  const drafted = head?.declaration?.contract_sha256;
  const isDraft = !base && !candidates.some((candidate) => candidate.contract.fingerprint === drafted);
  if (isDraft && drafted && drafted !== contract.fingerprint) return drafted;
  if (isDraft && head?.declaration?.previous_contract_sha256) return head.declaration.previous_contract_sha256;
  return past.latest({ contract }, (release) => release.contract.fingerprint !== contract.fingerprint)?.contract
    .fingerprint;
}

function nothingToFollow(contract: Contract, { history }: Releases): GateFinding {
  const [message, fix] =
    history.head?.contract.fingerprint === contract.fingerprint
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
  past: Releases,
  earlier: string | undefined,
  options: DeclareOptions,
): Declaration {
  const { decision, rationale } = options;
  const current = currentMajor(contract);
  const version = versionName(current);
  const released = past.latest({ contract })?.declaration;
  // What the working tree says wins over what was committed, but not over what a release said of a major.
  const sources = [released, past.history.head?.declaration, existing].flatMap((source) => source ?? []);
  const entries = [...sources.flatMap(({ majors }) => majors), ...(released?.majors ?? [])];
  const majors = new Map<string, MajorEntry>(entries.map((entry) => [entry.version, entry]));
  const entry = majors.get(version);
  const note =
    options.migrationNote ??
    entry?.migration_note ??
    sources.findLast((source) => source.version === version)?.migration_note ??
    null;
  const isSettled = decision === "compatible" || released?.version === version;
  majors.set(version, {
    version,
    rationale: (isSettled && entry?.rationale) || rationale,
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
  const frozen = filesToFreeze(contract, current, { ...existing?.frozen, ...released?.frozen });
  const previous = earlier ?? existing?.previous_contract_sha256 ?? null;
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
