import { type Contract, type ContractFile, contractFile, contractOf, DECLARATION, SCHEMAS } from "./contract.ts";
import { type Declaration, parseDeclaration } from "./declaration.ts";
import { type Commit, commitsChanging, listFiles, readBlobs, resolveCommit } from "./git.ts";

/** The contract and its declaration as one commit left them. */
export interface Revision {
  commit: string;
  parents: Revision[];
  contract: Contract;
  /** Absent when the file was missing or malformed. */
  declaration?: Declaration;
}

export interface History {
  /** Ancestors come before descendants, the base's line before that of HEAD, and a merge's first parent first. */
  revisions: Revision[];
  /** The revision in force at the base, or at HEAD if no base was given. Absent when there is none yet. */
  tip?: Revision;
}

const PATHS = [SCHEMAS, DECLARATION];

/** Reads every committed state of the contract, with a number of git processes that does not grow with the history. */
export function readHistory(folder: string, base = "HEAD"): History {
  const tips = [...new Set([base, "HEAD"])].map((name) => resolveCommit(folder, name));
  const lines = [...new Set(tips)].map((tip) => (tip ? commitsChanging(folder, tip, PATHS) : []));
  const commits = oldestFirst(lines);
  const trees = commits.map(({ tree }) => tree);
  const listings = listFiles(folder, trees, PATHS);
  const blobIds = new Set([...listings.values()].flatMap((listing) => [...listing.values()]));
  const blobs = new Map([...readBlobs(folder, [...blobIds])].map(([id, bytes]) => [id, contractFile(bytes)]));

  const revisions = new Map<string | undefined, Revision>();
  for (const { id, tree, parents } of commits) {
    const files = new Map(
      [...(listings.get(tree) ?? [])].map(([path, blob]) => [path, blobs.get(blob) as ContractFile]),
    );
    const { declaration } = parseDeclaration(files.get(DECLARATION)?.text ?? "");
    files.delete(DECLARATION);
    revisions.set(id, {
      commit: id,
      parents: parents.flatMap((parent) => revisions.get(parent) ?? []),
      contract: contractOf([...files]),
      declaration,
    });
  }
  return { revisions: [...revisions.values()], tip: revisions.get(lines[0]?.[0]?.id) };
}

/** Orders by the graph alone, since whoever makes a commit chooses its date. */
function oldestFirst(lines: Commit[][]): Commit[] {
  const byId = new Map(lines.flat().map((commit) => [commit.id, commit]));
  const ordered = new Set<Commit>();
  const pending = lines.flatMap(([newest]) => byId.get(newest?.id ?? "") ?? []).reverse();
  for (let commit = pending.at(-1); commit; commit = pending.at(-1)) {
    const parent = commit.parents.map((id) => byId.get(id)).find((parent) => parent && !ordered.has(parent));
    if (parent) pending.push(parent);
    else ordered.add(pending.pop() as Commit);
  }
  return [...ordered];
}

/** The revisions themselves and all their ancestors, nearest first. */
export function ancestry(...revisions: Revision[]): Set<Revision> {
  const found = new Set(revisions);
  for (const revision of found) for (const parent of revision.parents) found.add(parent);
  return found;
}

/** The revision itself and all that descend from it. */
export function progeny(revision: Revision, history: History): Set<Revision> {
  const found = new Set([revision]);
  for (const later of history.revisions) if (later.parents.some((parent) => found.has(parent))) found.add(later);
  return found;
}

export function isDeclared({ contract, declaration }: Revision): boolean {
  return declaration?.contract_sha256 === contract.fingerprint;
}

export function shortId({ commit }: { commit: string }): string {
  return commit.slice(0, 10);
}
