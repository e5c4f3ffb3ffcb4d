import { compareContracts } from "./compare.ts";
import { majorGaps } from "./consistency.ts";
import { type Contract, DECLARATION } from "./contract.ts";
import type { Declaration } from "./declaration.ts";
import { distinct, type GateFinding } from "./finding.ts";
import { ancestry, type History, isDeclared, type Revision, shortId } from "./history.ts";
import { currentMajor, majorOfPath, majorOfVersion } from "./majors.ts";

/** The digest that each frozen file must keep, by path, with the commit that froze it if that is known. */
export type Freezes = Map<string, { digest: string; commit?: string }>;

/**
 * What the history froze, and the revisions that went against it. The first commit to freeze a major decides
 * its files for good, whatever later declarations say.
 */
export function scanFreezes(history: History): { freezes: Freezes; tampered: Set<Revision> } {
  const freezes: Freezes = new Map();
  const tampered = new Set<Revision>();
  for (const revision of history.revisions) {
    const { commit, contract, declaration } = revision;
    const violations = violatedPaths(freezes, contract);
    if (violations.length > 0) tampered.add(revision);
    if (!declaration) continue;
    const current = majorOfVersion(declaration.version);
    const listed = filesToFreeze(contract, current, declaration.frozen);
    const fresh = [...listed].filter(([path]) => !freezes.has(path) && !violations.includes(path));
    if (fresh.length === 0) continue;
    if (!isSoundFreeze(revision, fresh, tampered)) tampered.add(revision);
    else for (const [path, digest] of fresh) freezes.set(path, { digest, commit });
  }
  return { freezes, tampered };
}

/**
 * A commit that damages a major while freezing it freezes nothing, or the damage could never be mended. It may
 * bring a declared change that breaks nothing, as a squash merge does.
 */
function isSoundFreeze(
  revision: Revision,
  digests: [path: string, digest: string][],
  tampered: Set<Revision>,
): boolean {
  const holds = ({ contract }: Revision): boolean =>
    digests.every(([path, digest]) => contract.files.get(path)?.digest === digest);
  if (!holds(revision) || majorGaps(revision.contract).length > 0) return false;
  const last = [...ancestry(...revision.parents)].find((earlier) => isDeclared(earlier) && !tampered.has(earlier));
  if (!last || holds(last)) return true;
  if (!isDeclared(revision)) return false;
  const { problems } = compareContracts(last, revision);
  return !problems.some(({ code, file }) => code === "break" && digests.some(([path]) => path === file));
}

/** The digests of the files of all majors before `current`, and of others that are listed. A listed digest wins. */
export function filesToFreeze(
  contract: Contract,
  current: number,
  listed: Record<string, string>,
): Map<string, string> {
  const earlier = [...contract.files].filter(([path]) => majorOfPath(path) < current);
  const stillListed = Object.entries(listed).filter(([path]) => !(majorOfPath(path) >= current));
  return new Map([...earlier.map(([path, { digest }]) => [path, digest] as const), ...stillListed]);
}

/** The frozen files that changed or vanished, and any file that has joined a frozen major. */
function violatedPaths(freezes: Freezes, { files }: Contract): string[] {
  const majors = [...freezes.keys()].map(majorOfPath);
  const joined = [...files.keys()].filter((path) => !freezes.has(path) && majors.some((n) => n === majorOfPath(path)));
  const changed = [...freezes].filter(([path, { digest }]) => files.get(path)?.digest !== digest);
  return [...changed.map(([path]) => path), ...joined];
}

/** Holds the files to the history's digests, and to the declaration's where the history has none. */
export function checkFrozen(contract: Contract, declaration: Declaration | undefined, past: Freezes): GateFinding[] {
  const listed = new Map(Object.entries(declaration?.frozen ?? {}));
  const matchesFiles = declaration?.contract_sha256 === contract.fingerprint;
  // When the fingerprint vouches for the files, a missing digest is the declaration's fault.
  const vouched = matchesFiles ? filesToFreeze(contract, currentMajor(contract), {}) : [];
  const claimed = [...vouched, ...listed].map(([path, digest]) => [path, { digest }] as const);
  const freezes: Freezes = new Map([...claimed, ...past]);
  const violations = [past, freezes].flatMap((known) =>
    violatedPaths(known, contract).map((path) => violation(path, contract, known)),
  );
  if (violations.length > 0) return distinct(violations);

  return (matchesFiles ? [...freezes.keys()] : [])
    .filter((path) => listed.get(path) !== contract.files.get(path)?.digest)
    .map((path) => ({
      code: "frozen",
      file: DECLARATION,
      pointer: "/frozen",
      message: `does not hold the digest of ${path}`,
      fix: "Restore the declaration, or run `rampart-trace declare` again.",
    }));
}

function violation(file: string, contract: Contract, freezes: Freezes): GateFinding {
  const commit = freezes.get(file)?.commit;
  if (!freezes.has(file)) return { code: "frozen", file, message: "was added to a frozen major", fix: "Remove it." };
  const restore = commit ? ` with \`git restore --source ${shortId({ commit })} -- ${file}\`` : "";
  return {
    code: "frozen",
    file,
    message: `is frozen, but ${contract.files.has(file) ? "its bytes have changed" : "has been removed"}`,
    fix: `Restore it${restore}, or revert the commit that did this. Only the current major can change.`,
  };
}
