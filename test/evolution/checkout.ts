import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli } from "../support/cli.ts";
import { cleanEnv, copyProject, git } from "../support/project.ts";

/** A scratch copy of this repository, and what a maintainer does in it. */
export function checkout(cwd: string) {
  copyProject(cwd);
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  return {
    cwd,
    read,
    edit(format, change) {
      const schema = JSON.parse(read(`schemas/${format}.schema.json`));
      change(schema.$defs);
      writeFileSync(join(cwd, `schemas/${format}.schema.json`), `${JSON.stringify(schema, null, 2)}\n`);
    },
    replace(path, before, after) {
      if (!read(path).includes(before)) throw new Error(`${path} does not hold ${before}`);
      writeFileSync(join(cwd, path), read(path).replaceAll(before, after));
    },
    declare: (decision, ...flags) =>
      cli(["declare", "--decision", decision, "--rationale", "A rehearsal.", ...flags], { cwd }),
    /** What changed outside the generated folders. */
    handEdits: () =>
      git(cwd, "status", "--porcelain", "--", ":!generated", ":!docs/reference")
        .match(/(?<=^...).*/gm)
        .sort(),
    evaluate(code) {
      const { stdout, stderr } = spawnSync("node", ["--import", "tsx", "--input-type=module"], {
        cwd,
        input: code,
        encoding: "utf8",
        env: cleanEnv,
      });
      return (stdout + stderr).trim();
    },
  };
}
