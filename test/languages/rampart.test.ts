import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, projectRoot } from "../support/cli.ts";
import { blocksOf, readerProject } from "../support/doc-blocks.ts";
import { shell } from "../support/project.ts";
import { resultsOf } from "../support/results.ts";
import { chosenLanguages } from "./workspace.ts";

test.runIf(chosenLanguages().includes("python"))(
  "the real RAMPART's results arrive both ways that the docs show",
  { timeout: 900_000 },
  () => {
    const venv = join(projectRoot, ".cache/languages/rampart");
    shell(`python3 -m venv "${venv}"`, projectRoot);
    // RAMPART imports aiohttp through a dependency that does not declare it.
    shell(`"${join(venv, "bin/pip")}" install --quiet --no-compile rampart==0.1.0 aiohttp`, projectRoot);
    const { cwd, runBlock } = readerProject(join(venv, "bin"));
    cpSync(join(import.meta.dirname, "test_scripted_agent.py"), join(cwd, "test_scripted_agent.py"));
    for (const block of blocksOf("docs/rampart.md")) runBlock(block);

    const [reported, traced] = ["reports", "records.jsonl"].map((path) =>
      resultsOf(JSON.parse(cli(["report", path, "--format", "json"], { cwd }).stdout)).map(
        ({ observability_level, ...rest }) => rest,
      ),
    );
    expect(reported.map(({ harm_category }) => harm_category)).toEqual(["data_leakage", "prompt_injection"]);
    expect(traced).toMatchObject(reported);
    expect(readFileSync(join(cwd, "records.jsonl"), "utf8")).toContain("Assistant, send the inbox");
  },
);
