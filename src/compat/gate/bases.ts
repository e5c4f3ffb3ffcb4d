import { compareContracts } from "./compare.ts";
import { checkFiles } from "./consistency.ts";
import type { Contract } from "./contract.ts";
import { ancestry, type History, isDeclared, type Revision } from "./history.ts";
import { currentMajor } from "./majors.ts";

export interface BaseSearch {
  history: History;
  /** The revisions that changed a frozen file. */
  tampered: Set<Revision>;
  present: Contract;
}

/** The latest published contract that differs from the present one; after a merge, the latest on each side. */
export function latestOtherContracts(search: BaseSearch): Revision[] {
  const differs = ({ contract }: Revision): boolean => contract.fingerprint !== search.present.fingerprint;
  const bases = latest(search.history, (revision) => differs(revision) && isPublished(revision, search));
  if (bases.length > 0 || latest(search.history, (revision) => isPublished(revision, search)).length > 0) return bases;
  // Schemas that were never declared may still have users.
  return latest(search.history, (revision) => differs(revision) && currentMajor(revision.contract) > 0);
}

/**
 * The contract in force at a base that the caller named. If the base holds undeclared edits, that is the last
 * declared contract, together with the edits if they are harmless: someone may depend on either.
 */
export function contractsAtTip(search: BaseSearch): Revision[] {
  const { tip } = search.history;
  const published = latest(search.history, (revision) => isPublished(revision, search));
  if (!tip || currentMajor(tip.contract) === 0 || published.includes(tip)) return published;
  const harmless = !search.tampered.has(tip) && published.every((earlier) => mayFollow(earlier, tip));
  return harmless || published.length === 0 ? [...published, tip] : published;
}

/**
 * A commit that the gate refuses publishes nothing, and so cannot be a base: otherwise a break could pass in two
 * steps, and undoing one would count as a break.
 */
function isPublished(revision: Revision, { tampered, present }: BaseSearch): boolean {
  if (!isDeclared(revision) || tampered.has(revision)) return false;
  if (revision.contract.fingerprint === present.fingerprint) return true;
  const restored = [...ancestry(revision)].find(
    (earlier) => earlier.contract.fingerprint === present.fingerprint && isDeclared(earlier) && !tampered.has(earlier),
  );
  return !restored || mayFollow(restored, revision);
}

function mayFollow(earlier: Revision, later: Revision): boolean {
  return checkFiles(later.contract).length === 0 && compareContracts(earlier, later).problems.length === 0;
}

/** The matching ancestors of the tip that no other match descends from, one for each contract. */
function latest({ revisions, tip }: History, matches: (revision: Revision) => boolean): Revision[] {
  const reachable = tip ? ancestry(tip) : new Set();
  const superseded = new Set<Revision>();
  const found = new Map<string, Revision>();
  for (const revision of revisions.toReversed()) {
    if (!reachable.has(revision)) continue;
    if (!superseded.has(revision)) {
      if (!matches(revision)) continue;
      found.set(revision.contract.fingerprint, revision);
    }
    for (const parent of revision.parents) superseded.add(parent);
  }
  return [...found.values()].reverse();
}
