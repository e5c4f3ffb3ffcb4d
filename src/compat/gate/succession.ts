import type { Side } from "./compare.ts";
import { declarationFinding, skippedMajor, unlistedMajor } from "./consistency.ts";
import type { Contract } from "./contract.ts";
import type { Declaration } from "./declaration.ts";
import type { GateFinding } from "./finding.ts";
import type { Revision } from "./history.ts";
import { currentMajor, majorsIn, versionName } from "./majors.ts";

/** Checks a declaration's decision against `base`, the latest release of another contract, and those before it. */
export function checkSuccession(
  base: Revision,
  older: Revision[],
  contract: Contract,
  declaration: Declaration,
): GateFinding[] {
  const { decision, previous_contract_sha256: previous } = declaration;
  const before = currentMajor(base.contract);
  const current = currentMajor(contract);
  const isNextStep = previous === base.contract.fingerprint;
  const wrongDecision = (message: string, fix: string): GateFinding[] => [
    declarationFinding("decision", "/decision", `is ${decision}, but ${message}`, fix),
  ];

  if (decision === "initial") {
    return wrongDecision(`${base.name} already has a contract`, "Declare `compatible` or `new-major`.");
  }
  if (!isNextStep && older.some((release) => release.contract.fingerprint === previous && base.descendsFrom(release))) {
    const message = `follows an older contract than that of ${base.name}`;
    const fix = `Merge or rebase onto ${base.name} if you are behind it, then run \`rampart-trace declare\` again.`;
    return [declarationFinding("stale-declaration", "/previous_contract_sha256", message, fix)];
  }
  if (decision === "new-major" && current === before) {
    const fix = "Run `rampart-trace cut` to start a major, or declare `compatible`.";
    return wrongDecision(`${base.name} is at v${current} too`, fix);
  }
  if (decision === "compatible" && isNextStep && current > before) {
    return wrongDecision(`v${current} is new since ${base.name}`, "Declare `new-major`, with a migration note.");
  }
  if (isNextStep && current > before + 1) return [skippedMajor(before, current)];
  const introduced = majorsIn(contract)
    .filter((major) => major > before)
    .map(versionName);
  return introduced
    .filter((version) => !declaration.majors.some((entry) => entry.version === version))
    .map(unlistedMajor);
}

/** What a release said of each of its majors stays, since people have migrated their records by it. */
export function rewrittenMajors(release: Revision, { declaration }: Side): GateFinding[] {
  if (!declaration) return [];
  const rewritten = (code: "rationale" | "migration-note", pointer: string): GateFinding[] => [
    declarationFinding(
      code,
      pointer,
      `is not the text that ${release.name} released`,
      "Put the released text back; `rampart-trace declare` does so.",
    ),
  ];
  return (release.declaration?.majors ?? []).flatMap(({ version, rationale, migration_note: note }) => {
    const index = declaration.majors.findIndex((entry) => entry.version === version);
    const entry = declaration.majors[index];
    if (!entry) return [unlistedMajor(version)];
    if (entry.rationale !== rationale) return rewritten("rationale", `/majors/${index}/rationale`);
    if ((entry.migration_note ?? null) !== (note ?? null))
      return rewritten("migration-note", `/majors/${index}/migration_note`);
    const isKept = [note, release.declaration?.migration_note].includes(declaration.migration_note);
    return version !== declaration.version || isKept ? [] : rewritten("migration-note", "/migration_note");
  });
}
