import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeWholeFile } from "../../run/whole-file.ts";
import { requireContract } from "./check.ts";
import { DECLARATION, readContract } from "./contract.ts";
import { declarationText, readDeclaration } from "./declaration.ts";
import { type Documents, documentsOf, resolveReference } from "./documents.ts";
import type { GateFinding } from "./finding.ts";
import { filesToFreeze } from "./frozen.ts";
import { keysOf, valueAt } from "./json.ts";
import { judge } from "./judge.ts";
import { currentMajor, majorOfPath, renumbered, versionOf } from "./majors.ts";

/** What {@link cutMajor} did, or why it did nothing. */
export interface CutResult {
  /** Why nothing was cut. Empty on success. */
  problems: GateFinding[];
  /** The current major after the call. */
  version: string;
  /** The files of the major that was current. */
  frozen: string[];
  /** The files of the new major. */
  created: string[];
  /** The other schemas that refer to the frozen major, and go on doing so. */
  staying: string[];
}

const DECLARE_FIRST =
  "A cut freezes the declared contract. Declare this change if it is compatible or is itself a cut; " +
  "otherwise undo it, cut, and make it in the new major.";

/**
 * Freezes the current major and copies it to the next, changing only the `$id` and the version stamp. The gate
 * then fails until the new major is declared. A contract that does not match its declaration is not cut.
 * @throws {UsageError} If the folder has no contract.
 */
export async function cutMajor({ folder = "." }: { folder?: string } = {}): Promise<CutResult> {
  const [contract, { declaration, fault }] = [readContract(folder), readDeclaration(folder)];
  requireContract(contract, { declaration, fault });
  const current = currentMajor(contract);
  const copies = renumbered(contract, current, current + 1);
  const problems = judge(contract, { declaration, fault }).problems.map((problem) =>
    problem.code === "undeclared" ? { ...problem, fix: DECLARE_FIRST } : problem,
  );
  for (const file of copies.keys()) {
    if (contract.files.has(file))
      problems.push({ code: "major", file, message: "already exists", fix: "Move it away." });
  }
  if (!declaration || problems.length > 0) {
    return { problems, version: versionOf(current), frozen: [], created: [], staying: [] };
  }

  const frozen = Object.fromEntries(filesToFreeze(contract, current + 1, declaration.frozen));
  try {
    for (const [path, text] of copies) await writeWholeFile(join(folder, path), text);
    await writeWholeFile(join(folder, DECLARATION), declarationText({ ...declaration, frozen }));
  } catch (error) {
    for (const path of copies.keys()) await rm(join(folder, path), { force: true });
    throw error;
  }
  return {
    problems,
    version: versionOf(current + 1),
    frozen: Object.keys(frozen).filter((path) => majorOfPath(path) === current),
    created: [...copies.keys()],
    staying: referrersOf(current, documentsOf(contract)),
  };
}

function referrersOf(major: number, documents: Documents): string[] {
  const refers = (file: string, value: unknown): boolean => {
    const reference = valueAt(value, "$ref");
    const target = typeof reference === "string" && resolveReference(reference, { file, pointer: "" }, documents);
    return (
      (target && majorOfPath(target.file) === major) || keysOf(value).some((key) => refers(file, valueAt(value, key)))
    );
  };
  return [...documents]
    .filter(([file, json]) => majorOfPath(file) !== major && refers(file, json))
    .map(([file]) => file);
}
