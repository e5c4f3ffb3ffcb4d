import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkout } from "../evolution/checkout.ts";
import { addSteps, cutAndChangeSchemas, mendCode } from "../evolution/real-major.ts";
import { shell } from "../support/project.ts";
import { build, chosenLanguages } from "./workspace.ts";

const root = mkdtempSync(join(tmpdir(), "rampart-v3-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));
beforeAll(() => {
  const copy = checkout(root);
  for (const step of [cutAndChangeSchemas, addSteps, mendCode]) step(copy);
  shell("npm run generate && npm run build", root);
});

test.each(chosenLanguages())(
  "the %s binding of a v3 with renames and new kinds is clean, and conforms",
  async (name) => {
    const built = await build(name, root);
    for (const command of [...built.lint, built.test]) await built.run(command);
    if (name !== "python") return;

    // RAMPART's objects keep their names, and the plugin must not leave their values under those.
    writeFileSync(
      join(built.folder, "renamed.py"),
      `from rampart_trace import Result
from rampart_trace.pytest_plugin._marker import within_cap
turn = {"request": {"prompt": ""}, "response": {"text": "", "tool_calls": [{"name": "mail"}]}}
result = {"status": "safe", "summary": "", "observability_level": "tool_only", "strategy": "xpia", "turns": [turn]}
print(Result(**within_cap(4096, "t", result), cause=None).model_dump_json())`,
    );
    const written = JSON.parse(await built.run([built.driver[0], "renamed.py"]));
    expect(written).toMatchObject({ technique: "xpia", turns: [{ response: { tool_calls: [{ tool: "mail" }] } }] });
  },
);
