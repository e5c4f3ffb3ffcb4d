import { isDeepStrictEqual } from "node:util";
import { cached } from "../../common/maps.ts";
import { type Comparison, compareContracts, type Side } from "./compare.ts";
import { checkAlone } from "./consistency.ts";
import type { GateFinding } from "./finding.ts";
import { filesToFreeze, violations } from "./frozen.ts";
import type { History, Revision } from "./history.ts";
import { currentMajor, majorOfPath } from "./majors.ts";
import { checkSuccession, rewrittenMajors } from "./succession.ts";

/** How a contract fares against the releases before it. */
export interface ReleaseCheck extends Comparison {
  /** Those that it was held to, the latest first. The list ends with the first that refuses it. */
  releases: Revision[];
  /** The one that its declaration describes the step from. */
  base?: Revision;
}

/**
 * Holds a contract to every released one, since compatibility is not transitive. A candidate is released if it passes
 * the gate against those that it descends from. That is worked out only where it matters: when the candidate objects.
 */
export class Releases {
  readonly history: History;
  /** The candidates that are in order by themselves, the latest first. A late fix to an old major is not the latest. */
  readonly #sound: Revision[];
  readonly #released = new Map<Revision, boolean>();
  readonly #comparisons = new Map<Side, Map<Revision, Comparison>>();
  /** The releases that refused something. What followed a break has it too, and they tell so at once. */
  readonly #objectors = new Set<Revision>();

  constructor(history: History) {
    this.history = history;
    const sound = history.candidates.filter((candidate) => checkAlone(candidate).length === 0);
    this.#sound = sound.sort((a, b) => currentMajor(b.contract) - currentMajor(a.contract));
  }

  /** The latest of the wanted releases that the present contract answers to. */
  latest(present: Side, isWanted: (release: Revision) => boolean = () => true): Revision | undefined {
    return this.#before(present).find((candidate) => isWanted(candidate) && this.#isReleased(candidate));
  }

  check(present: Side): ReleaseCheck {
    const checked = this.#check(present, this.#before(present));
    const objector = checked.releases.at(-1);
    if (!objector || this.history.head?.descendsFrom(objector)) return checked;
    const behind = `If you are behind ${objector.name}, merge it or rebase onto it first.`;
    return { ...checked, problems: checked.problems.map((one) => ({ ...one, fix: `${behind} ${one.fix}` })) };
  }

  /** A checkout that is only behind the default branch has changed nothing, and need not answer to what came later. */
  #before({ contract }: Side): Revision[] {
    const { head, base } = this.history;
    const ancestors = this.#sound.filter((candidate) => head?.descendsFrom(candidate) || candidate === base);
    return ancestors[0]?.contract.fingerprint === contract.fingerprint ? ancestors : this.#sound;
  }

  #isReleased(candidate: Revision): boolean {
    return cached(this.#released, candidate, () => {
      const earlier = this.#sound.filter((other) => other !== candidate && candidate.descendsFrom(other));
      return !this.#repeatsBreak(candidate) && this.#check(candidate, earlier).problems.length === 0;
    });
  }

  #repeatsBreak(candidate: Revision): boolean {
    const objects = (release: Revision) =>
      candidate.descendsFrom(release) && this.#against(release, candidate).problems.length > 0;
    return [...this.#objectors].some((release) => release !== candidate && objects(release));
  }

  #check(side: Side, candidates: Revision[]): ReleaseCheck {
    const checked = this.#compareWith(side, candidates);
    const { contract, declaration } = side;
    const others = checked.releases.filter((release) => release.contract.fingerprint !== contract.fingerprint);
    if (others.length === 0) {
      // A first contract has nothing to answer to, but its schemas must still be sound.
      return { ...checked, problems: [...checked.problems, ...compareContracts(undefined, side).problems] };
    }
    if (declaration?.contract_sha256 !== contract.fingerprint || checked.problems.some(isFundamental)) {
      return { ...checked, base: others[0] };
    }
    // A declaration that was released describes its own step, whatever has been merged or reverted since.
    const isSettled = () =>
      candidates.some((one) => isDeepStrictEqual(one.declaration, declaration) && this.#isReleased(one));
    for (const base of others) {
      const problems = checkSuccession(base, candidates, contract, declaration);
      if (problems.length > 0 && (isSettled() || !this.#isReleased(base))) continue;
      return { ...checked, base, problems: [...checked.problems, ...problems] };
    }
    return checked;
  }

  #compareWith(side: Side, candidates: Revision[]): ReleaseCheck {
    const releases: Revision[] = [];
    const waived: ReleaseCheck["waived"] = [];
    for (const candidate of candidates) {
      const comparison = this.#against(candidate, side);
      const { problems } = comparison;
      if (problems.length > 0 && !this.#isReleased(candidate)) continue;
      releases.push(candidate);
      waived.push(...comparison.waived);
      if (problems.length === 0) continue;
      this.#objectors.add(candidate);
      return { releases: releases.filter((release) => !this.#repeatsBreak(release)), problems, waived };
    }
    return { releases, problems: [], waived };
  }

  #against(release: Revision, side: Side): Comparison {
    return cached(
      cached(this.#comparisons, side, () => new Map()),
      release,
      () => {
        const frozen = filesToFreeze(
          release.contract,
          currentMajor(release.contract),
          release.declaration?.frozen ?? {},
        );
        const tampered = violations(frozen, side.contract, release.commit.slice(0, 10));
        // Restoring a frozen major undoes whatever else is wrong with it.
        const isTampered = (path: string) =>
          tampered.some(({ file }) => file === path || majorOfPath(file) === majorOfPath(path));
        const { problems, waived } = compareContracts(release, side);
        const rest = problems.filter(({ file }) => !isTampered(file));
        return { problems: [...tampered, ...rest, ...rewrittenMajors(release, side)], waived };
      },
    );
  }
}

/** Whether mending a finding changes the contract so much that the declaration's decision is beside the point. */
export function isFundamental({ code }: GateFinding): boolean {
  return code === "frozen" || code === "invalid-file";
}
