import { type Contract, type ContractFile, contractFile, contractOf, DECLARATION, SCHEMAS } from "./contract.ts";
import { type Declaration, parseDeclaration } from "./declaration.ts";
import {
  type Commit,
  commitsChanging,
  listFiles,
  prefixesThatLost,
  prefixOf,
  readBlobs,
  resolveCommit,
} from "./git.ts";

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

const pathsUnder = (prefixes: string[]): string[] =>
  prefixes.flatMap((prefix) => [prefix + SCHEMAS, prefix + DECLARATION]);

/** Reads every committed state of the contract, with a number of git processes that does not grow with the history. */
export function readHistory(folder: string, base = "HEAD"): History {
  const tips = [...new Set([base, "HEAD"])].map((name) => resolveCommit(folder, name));
  const { lines, prefixes } = followMoves(folder, [...new Set(tips)], [prefixOf(folder)]);
  const commits = oldestFirst(lines);
  const trees = commits.map(({ tree }) => tree);
  const listings = listFiles(folder, trees, pathsUnder(prefixes));
  const blobIds = new Set([...listings.values()].flatMap((listing) => [...listing.values()]));
  const blobs = new Map([...readBlobs(folder, [...blobIds])].map(([id, bytes]) => [id, contractFile(bytes)]));

  const revisions = new Map<string | undefined, Revision>();
  for (const { id, tree, parents } of commits) {
    const listing = contractListing(listings.get(tree) ?? new Map(), prefixes);
    const files = new Map(listing.map(([path, blob]) => [path, blobs.get(blob) as ContractFile]));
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

/**
 * The commits that changed the contract up to each tip, and the folders that it has been in, the present one first.
 * A commit that begins the contract's history and removes a declaration elsewhere has moved the contract.
 */
function followMoves(
  folder: string,
  tips: (string | undefined)[],
  prefixes: string[],
): { lines: Commit[][]; prefixes: string[] } {
  const lines = tips.map((tip) => (tip ? commitsChanging(folder, tip, pathsUnder(prefixes)) : []));
  const firsts = lines.flat().flatMap(({ id, parents }) => (parents.length === 0 ? [id] : []));
  const earlier = prefixesThatLost(folder, firsts, DECLARATION).filter((prefix) => !prefixes.includes(prefix));
  return earlier.length === 0 ? { lines, prefixes } : followMoves(folder, tips, [...prefixes, ...earlier]);
}

/** The contract's blob ids by path from its folder, which is the first with a declaration, or else the present one. */
function contractListing(listing: Map<string, string>, prefixes: string[]): [path: string, blob: string][] {
  const prefix = prefixes.find((prefix) => listing.has(prefix + DECLARATION)) ?? prefixes[0] ?? "";
  return [...listing]
    .filter(([path]) => path === prefix + DECLARATION || path.startsWith(`${prefix}${SCHEMAS}/`))
    .map(([path, blob]) => [path.slice(prefix.length), blob]);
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
