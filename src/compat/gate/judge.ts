import { type Comparison, compareContracts, type NewMajor, newMajorsSince } from "./compare.ts";
import { checkClaims, checkFiles, checkWording } from "./consistency.ts";
import { type Contract, changedPaths, DECLARATION } from "./contract.ts";
import type { Decision, ParsedDeclaration } from "./declaration.ts";
import { distinct, type GateFinding } from "./finding.ts";
import { checkFrozen, type Freezes } from "./frozen.ts";
import type { History, Revision } from "./history.ts";
import { lineOfPointer } from "./json.ts";
import { currentMajor, majorOfPath, versionOf } from "./majors.ts";
import { checkSuccession } from "./succession.ts";

/** The gate's verdict. */
export interface GateResult extends Comparison {
  /** True exactly when there are no problems. */
  passed: boolean;
  /** The current major, such as `rampart.trace.v2`. */
  version: string;
  /** The declared decision. Absent when there is no readable declaration. */
  decision?: Decision;
  fingerprint: string;
  /** The commits whose contracts were compared with this one: none for a first contract, several after a merge. */
  bases: string[];
  /** The majors that are new since the bases. */
  newMajors: NewMajor[];
  /** Why only the digests were checked. Absent when the history was read. */
  historySkipped?: string;
}

/** What the history contributes to a verdict. */
export interface Past {
  history: History;
  freezes: Freezes;
  bases: Revision[];
}

/** Judges a contract and its declaration. With no past, it checks only that they agree with each other. */
export function judge(contract: Contract, { declaration, fault }: ParsedDeclaration, past?: Past): GateResult {
  const frozen = checkFrozen(contract, declaration, past?.freezes ?? new Map());
  const unsound = checkFiles(contract);
  const isDeclared = declaration?.contract_sha256 === contract.fingerprint;
  const problems = [...frozen, ...unsound];
  if (!declaration) problems.push(unreadable(fault));
  else problems.push(...checkWording(declaration), ...(isDeclared ? checkClaims(contract, declaration) : []));
  // Restoring a frozen file changes the fingerprint again, so a call to declare it would only mislead.
  if (declaration && !isDeclared && frozen.length === 0) problems.push(undeclared(contract, past?.bases[0]));

  // Restoring a frozen major undoes whatever else is wrong with it.
  const isTampered = (path: string): boolean =>
    frozen.some(({ file }) => file === path || majorOfPath(file) === majorOfPath(path));
  const waived: GateResult["waived"] = [];
  const newMajors = new Map<string, NewMajor>();
  if (past && unsound.length === 0) {
    for (const base of past.bases.length > 0 ? past.bases : [undefined]) {
      if (base?.contract.fingerprint === contract.fingerprint) continue;
      const comparison = compareContracts(base, { contract, declaration });
      problems.push(...comparison.problems.filter(({ file }) => !isTampered(file)));
      waived.push(...comparison.waived);
      if (!base || frozen.length > 0 || comparison.problems.some(({ code }) => code === "invalid-file")) continue;
      if (isDeclared) problems.push(...checkSuccession(past.history, base, contract, declaration));
      for (const major of newMajorsSince(base.contract, contract)) newMajors.set(major.version, major);
    }
  }
  const withLine = <T extends GateFinding>(finding: T): T => {
    const text = contract.files.get(finding.file)?.text;
    return text && finding.pointer ? { ...finding, line: lineOfPointer(text, finding.pointer) } : finding;
  };
  return {
    passed: problems.length === 0,
    version: versionOf(currentMajor(contract)),
    decision: declaration?.decision,
    fingerprint: contract.fingerprint,
    bases: past?.bases.map(({ commit }) => commit) ?? [],
    problems: distinct(problems).map(withLine),
    waived: distinct(waived).map(withLine),
    newMajors: [...newMajors.values()].map(({ version, reasons }) => ({ version, reasons: reasons.map(withLine) })),
  };
}

function unreadable(fault: string | undefined): GateFinding {
  const rebuild = "`rampart-trace declare` writes a new one, which for a first contract takes `--decision initial`.";
  const fix = fault ? `Correct it, or delete it: ${rebuild}` : `Restore it, or ${rebuild}`;
  return { code: "invalid-file", file: DECLARATION, message: fault ?? "is missing", fix };
}

function undeclared(contract: Contract, base: Revision | undefined): GateFinding {
  const paths = base ? changedPaths(base.contract, contract) : [];
  const listed = paths.length > 0 ? ` (${paths.slice(0, 5).join(", ")}${paths.length > 5 ? ", ..." : ""})` : "";
  const options =
    base && currentMajor(contract) > currentMajor(base.contract) ? "new-major --migration-note TEXT" : "compatible";
  return {
    code: "undeclared",
    file: DECLARATION,
    pointer: "/contract_sha256",
    message: `is not the fingerprint of schemas/: the contract changed with no new declaration${listed}`,
    fix: `Run \`rampart-trace declare --decision ${options} --rationale TEXT\`, or undo the change.`,
  };
}
