import { type Contract, type ContractFile, contractFile, contractOf, DECLARATION, SCHEMAS } from "./contract.ts";
import { type Declaration, parseDeclaration } from "./declaration.ts";
import {
  changesOnLine,
  commitsUpTo,
  listFiles,
  listRefs,
  prefixesMovedTo,
  prefixOf,
  readBlobs,
  resolveCommit,
} from "./git.ts";

/** The contract and its declaration as one commit left them. */
export interface Revision {
  commit: string;
  /** What a person would call it, such as a tag's name. */
  name: string;
  contract: Contract;
  /** Absent when the file was missing or malformed. */
  declaration?: Declaration;
  descendsFrom(other: Revision): boolean;
}

export interface History {
  /** What releases a contract here: `version tags`, or the name of the default branch. */
  releasedBy: string;
  /** The revisions that are released unless they fail the gate. Each comes before those that it descends from. */
  candidates: Revision[];
  /** Absent before the first commit. */
  head?: Revision;
  /** The candidate that the caller named. */
  base?: Revision;
}

/** Such as `v2`, `1.4.0`, `v1.4.0-rc.1` or `package@1.4.0`. */
const VERSION_TAG = /[/@_-](v\d+|v?\d+(\.\d+)+([-+.]?[a-z\d][\w.+-]*)?)$/i;
const USUAL_DEFAULTS = ["main", "master", "trunk"];

const shortName = (ref: string): string => ref.replace(/^refs\/\w+\//, "");

/** Reads the contracts that may be released, with a number of git processes that does not grow with the history. */
export function readHistory(folder: string, baseName?: string): History {
  const [head, base] = ["HEAD", baseName].map((name) => (name === undefined ? name : resolveCommit(folder, name)));
  if (!head) return { releasedBy: "HEAD", candidates: [] };
  const prefixes = new Set([prefixOf(folder)]);
  for (const prefix of prefixes) {
    for (const earlier of prefixesMovedTo(folder, head, prefix, DECLARATION)) prefixes.add(earlier);
  }
  const paths = [...prefixes].flatMap((prefix) => [prefix + SCHEMAS, prefix + DECLARATION]);
  const { releasedBy, names } = releasePoints(folder, head, paths);
  if (base && !names.has(base)) names.set(base, baseName as string);

  const wanted = new Map([...new Set([...names.keys(), head])].map((id, index) => [id, 1n << BigInt(index)]));
  const commits = commitsUpTo(folder, [...wanted.keys()]);
  /** For each commit, the bits of the wanted ones that are it or its ancestors. */
  const reach = new Map<string, bigint>();
  for (const { id, parents } of commits) {
    reach.set(
      id,
      parents.reduce((bits, parent) => bits | (reach.get(parent) ?? 0n), wanted.get(id) ?? 0n),
    );
  }

  const points = commits.filter(({ id }) => wanted.has(id)).reverse();
  const listings = listFiles(
    folder,
    points.map(({ tree }) => tree),
    paths,
  );
  const blobIds = new Set([...listings.values()].flatMap((listing) => [...listing.values()]));
  const blobs = new Map([...readBlobs(folder, [...blobIds])].map(([id, bytes]) => [id, contractFile(bytes)]));
  const revisions = points.map(({ id, tree }): Revision => {
    const listing = contractListing(listings.get(tree) ?? new Map(), [...prefixes]);
    const files = new Map(listing.map(([path, blob]) => [path, blobs.get(blob) as ContractFile]));
    const { declaration } = parseDeclaration(files.get(DECLARATION)?.text ?? "");
    files.delete(DECLARATION);
    const descendsFrom = ({ commit }: Revision) => ((reach.get(id) ?? 0n) & (wanted.get(commit) ?? 0n)) !== 0n;
    return { commit: id, name: names.get(id) ?? "HEAD", contract: contractOf([...files]), declaration, descendsFrom };
  });
  const at = (id: string | undefined) => revisions.find(({ commit }) => commit === id);
  return {
    releasedBy,
    candidates: revisions.filter(({ commit }) => names.has(commit)),
    head: at(head),
    base: at(base),
  };
}

/** The commits that can release a contract, each with its name. */
function releasePoints(
  folder: string,
  head: string,
  paths: string[],
): { releasedBy: string; names: Map<string, string> } {
  const tags = listRefs(folder, ["--merged", head, "refs/tags"]).filter(({ name }) => VERSION_TAG.test(name));
  if (tags.length > 0) {
    return { releasedBy: "version tags", names: new Map(tags.map(({ name, commit }) => [commit, shortName(name)])) };
  }
  const [origin] = listRefs(folder, ["refs/remotes/origin/HEAD"]);
  const branches = listRefs(folder, ["refs/heads", "refs/remotes/origin"]);
  const copiesOf = (branch: string) =>
    branches.filter(({ name }) => [branch, `origin/${branch}`].includes(shortName(name)));
  const known = origin ? [shortName(origin.name).replace("origin/", "")] : USUAL_DEFAULTS;
  const branch = known.find((name) => copiesOf(name).length > 0);
  // Where the default branch is not to be seen, every commit of the present one counts, which hides no break.
  const tips = new Set(branch ? copiesOf(branch).map(({ commit }) => commit) : [head]);
  const commits = [...tips].flatMap((tip) => changesOnLine(folder, tip, paths));
  return { releasedBy: branch ?? "HEAD", names: new Map(commits.map((commit) => [commit, commit.slice(0, 10)])) };
}

/** The contract's blob ids by path from its folder, which is the first with a declaration, or else the present one. */
function contractListing(listing: Map<string, string>, prefixes: string[]): [path: string, blob: string][] {
  const prefix = prefixes.find((prefix) => listing.has(prefix + DECLARATION)) ?? prefixes[0] ?? "";
  return [...listing]
    .filter(([path]) => path === prefix + DECLARATION || path.startsWith(`${prefix}${SCHEMAS}/`))
    .map(([path, blob]) => [path.slice(prefix.length), blob]);
}
