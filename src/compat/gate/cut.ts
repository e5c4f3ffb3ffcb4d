import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeWholeFile } from "../../common/whole-file.ts";
import { requireContract } from "./check.ts";
import { DECLARATION, readContract } from "./contract.ts";
import { declarationText, readDeclaration } from "./declaration.ts";
import type { GateFinding } from "./finding.ts";
import { filesToFreeze } from "./frozen.ts";
import { judge } from "./judge.ts";
import { currentMajor, majorOfPath, schemaPathOf, versionName } from "./majors.ts";
import { parsedFilesOf } from "./parsed-files.ts";
import { carriedBy, renumbered } from "./renumber.ts";

/** What {@link cutMajor} did, or why it did nothing. */
export interface CutResult {
  /** Why nothing was cut. Empty on success. */
  problems: GateFinding[];
  /** The current major after the call. */
  version: string;
  /** The files of the major that was current. */
  frozen: string[];
  /** The files of the new major, and the next versions of the schemas that refer to it. */
  created: string[];
  /** The schemas that refer to the frozen major. They go on doing so, for the files that are stored in them. */
  staying: string[];
}

const DECLARE_FIRST =
  "A cut freezes the declared contract. Declare this change if it is compatible or is itself a cut; " +
  "otherwise undo it, cut, and make it in the new major.";

/**
 * Freezes the current major and copies it to the next, and with it each schema that refers to it. Only `$id`s,
 * references and version stamps change. The gate then fails until the new major is declared. A contract that does not match its declaration is not cut.
 * @throws {UsageError} If the folder has no contract.
 */
export async function cutMajor({ folder = "." }: { folder?: string } = {}): Promise<CutResult> {
  const contract = readContract(folder);
  const { declaration, fault } = readDeclaration(folder);
  requireContract(contract, { declaration, fault });
  const current = currentMajor(contract);
  const carried = carriedBy(schemaPathOf(current), parsedFilesOf(contract));
  const copies = renumbered(contract, carried, 1);
  const problems = judge(contract, { declaration, fault }).problems.map((problem) =>
    problem.code === "undeclared" ? { ...problem, fix: DECLARE_FIRST } : problem,
  );
  for (const file of copies.keys()) {
    if (contract.files.has(file))
      problems.push({ code: "major", file, message: "already exists", fix: "Move it away." });
  }
  if (!declaration || problems.length > 0) {
    return { problems, version: versionName(current), frozen: [], created: [], staying: [] };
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
    version: versionName(current + 1),
    frozen: Object.keys(frozen).filter((path) => majorOfPath(path) === current),
    created: [...copies.keys()],
    staying: carried.slice(1),
  };
}
