import { declarationFinding, skippedMajor, unlistedMajor } from "./consistency.ts";
import type { Contract } from "./contract.ts";
import type { Declaration } from "./declaration.ts";
import type { GateFinding } from "./finding.ts";
import { ancestry, type History, isDeclared, progeny, type Revision, shortId } from "./history.ts";
import { currentMajor, majorsIn, versionOf } from "./majors.ts";

/** Checks that the declaration of a contract can come after a base with another contract, at any distance. */
export function checkSuccession(
  history: History,
  base: Revision,
  contract: Contract,
  declaration: Declaration,
): GateFinding[] {
  if (!isDeclared(base)) return [];
  const { decision, previous_contract_sha256: previous } = declaration;
  const [before, current] = [currentMajor(base.contract), currentMajor(contract)];
  const isNextStep = previous === base.contract.fingerprint;
  const wrongDecision = (message: string, fix: string): GateFinding[] => [
    declarationFinding("decision", "/decision", `is ${decision}, but ${message}`, fix),
  ];

  if (decision === "initial") {
    return wrongDecision(`${shortId(base)} already has a contract`, "Declare `compatible` or `new-major`.");
  }
  if (isOlderThan(base, previous, history)) {
    const message = `follows an older contract than that of the base, ${shortId(base)}`;
    const fix = "Merge or rebase onto the base if you are behind it, then run `rampart-trace declare` again.";
    return [declarationFinding("stale-declaration", "/previous_contract_sha256", message, fix)];
  }
  // After a merge, one base may have the new major already while the declaration follows the other, which lacks it.
  const followsEarlierMajor = history.revisions.some(
    (revision) => revision.contract.fingerprint === previous && currentMajor(revision.contract) < current,
  );
  if (decision === "new-major" && current === before && !followsEarlierMajor) {
    const fix = "Run `rampart-trace cut` to start a major, or declare `compatible`.";
    return wrongDecision(`the base, ${shortId(base)}, is at v${current} too`, fix);
  }
  if (decision === "compatible" && isNextStep && current > before) {
    return wrongDecision(`v${current} is new since ${shortId(base)}`, "Declare `new-major`, with a migration note.");
  }
  if (isNextStep && current > before + 1) return [skippedMajor(before, current)];

  const introduced = majorsIn(contract).filter((major) => major > before);
  const versions = [...(base.declaration?.majors ?? []).map(({ version }) => version), ...introduced.map(versionOf)];
  return versions
    .filter((version) => !declaration.majors.some((entry) => entry.version === version))
    .map(unlistedMajor);
}

/**
 * A fingerprint that the history has never seen is not older: a squash merge or an update of vendored schemas
 * leaves out the declarations in between. Nothing is lost, since the verdict comes from the base's files.
 */
function isOlderThan(base: Revision, fingerprint: string | null, history: History): boolean {
  if ([...progeny(base, history)].some(({ contract }) => contract.fingerprint === fingerprint)) return false;
  return [...ancestry(base)].some(
    ({ contract, declaration }) =>
      contract.fingerprint === fingerprint || declaration?.previous_contract_sha256 === fingerprint,
  );
}
