import type { Run } from "../../../generated/typescript/current/xdist.ts";
import pipelines from "./pipelines.json" with { type: "json" };

/** A pipeline may give a name such as `HEAD` in place of a commit. */
const COMMIT = /^[0-9a-f]{7,}$/i;

/** The run that is starting now in a folder, as the environment and git name it, but for the facts that are `given`. */
export function currentRun(folder: string, given: Partial<Run> = {}): Run {
  const id = process.env.RAMPART_RUN_ID || fromPipelines("id")[0];
  const commit = "commit" in given ? undefined : currentCommit(folder);
  return { id, commit, started_at: new Date().toISOString(), ...given };
}

function currentCommit(folder: string): string | undefined {
  return (
    process.env.RAMPART_COMMIT || fromPipelines("commit").find((text) => COMMIT.test(text)) || revParse(folder, "HEAD")
  );
}

function fromPipelines(fact: "id" | "commit"): string[] {
  return Object.values(pipelines).flatMap((names) => process.env[names[fact]] || []);
}

/** What git answers, or nothing where there is no git, repository or commit. */
export function revParse(cwd: string, question: string): string | undefined {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { status, stdout } = spawnSync("git", ["rev-parse", question], { cwd, encoding: "utf8" });
  return (status === 0 && stdout.trim()) || undefined;
}
