import { type Comparison, type NewMajor, newMajorsSince } from "./compare.ts";
import { checkAlone, checkFiles } from "./consistency.ts";
import { type Contract, changedPaths } from "./contract.ts";
import type { Decision, ParsedDeclaration } from "./declaration.ts";
import { distinct, type GateFinding } from "./finding.ts";
import { lineOfPointer } from "./json.ts";
import { currentMajor, versionName } from "./majors.ts";
import { isFundamental, type ReleaseCheck, type Releases } from "./releases.ts";

/** The gate's verdict. */
export interface GateResult extends Comparison {
  /** True exactly when there are no problems. */
  passed: boolean;
  /** The current major, such as `rampart.trace.v2`. */
  version: string;
  /** The declared decision. Absent when there is no readable declaration. */
  decision?: Decision;
  fingerprint: string;
  /** The commits whose contracts were compared with this one, the latest first, up to the first that refuses it. */
  bases: string[];
  /** What releases a contract here (`version tags`, or a branch), and what each of the `bases` is called. */
  compared?: { releasedBy: string; names: string[] };
  /** The majors that are new since the latest release of another contract, or since the `base` if one was named. */
  newMajors: NewMajor[];
  /** Why only the digests were checked. Absent when the history was read. */
  historySkipped?: string;
}

/** Judges a contract and its declaration. With no releases to go by, it checks only that they agree with each other. */
export function judge(contract: Contract, { declaration, fault }: ParsedDeclaration, past?: Releases): GateResult {
  const present = { contract, declaration };
  const isComparable = past && checkFiles(contract).length === 0;
  const checked: ReleaseCheck = isComparable ? past.check(present) : { releases: [], problems: [], waived: [] };
  const { releases, base, waived } = checked;
  // The history's findings come first, since of two about one frozen file they know where to restore it from.
  const found = [...checked.problems, ...checkAlone(present, fault)];
  const isTampered = checked.problems.some(({ code }) => code === "frozen");
  const changed = base ? changedPaths(base.contract, contract) : [];
  const listed = changed.length > 0 ? ` (${changed.slice(0, 5).join(", ")}${changed.length > 5 ? ", ..." : ""})` : "";
  const problems = [
    ...found.flatMap((one) =>
      one.code === "undeclared" && !isTampered ? { ...one, message: one.message + listed } : [],
    ),
    ...found.filter(({ code }) => code !== "undeclared"),
  ];
  const since = past?.history.base && releases.includes(past.history.base) ? past.history.base : base;
  const newMajors = since && !problems.some(isFundamental) ? newMajorsSince(since.contract, contract) : [];

  const withLine = <T extends GateFinding>(finding: T): T => {
    const text = contract.files.get(finding.file)?.text;
    return text && finding.pointer ? { ...finding, line: lineOfPointer(text, finding.pointer) } : finding;
  };
  return {
    passed: problems.length === 0,
    version: versionName(currentMajor(contract)),
    decision: declaration?.decision,
    fingerprint: contract.fingerprint,
    bases: releases.map(({ commit }) => commit),
    ...(isComparable && { compared: { releasedBy: past.history.releasedBy, names: releases.map(({ name }) => name) } }),
    problems: distinct(problems).map(withLine),
    waived: distinct(waived).map(withLine),
    newMajors: newMajors.map(({ version, reasons }) => ({ version, reasons: reasons.map(withLine) })),
  };
}
