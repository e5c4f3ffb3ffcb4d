import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { conformanceCases } from "../../generated/typescript/fixtures.ts";
import { deserializeRecord, serializeRecord } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { linkDependencies } from "../support/project.ts";
import { findingsOf } from "./chromium.ts";

test("a page built with Vite streams the corpus in Chromium, under a policy that forbids eval", async () => {
  const cases = conformanceCases.filter(({ text }) => text.trim() !== "" && !text.includes("\n"));
  const root = scratchFolder({ "public/records.jsonl": cases.map(({ text }) => text).join("\n") });
  cpSync(join(import.meta.dirname, "page"), root, { recursive: true });
  linkDependencies(root);
  await build({ root, configFile: false, logLevel: "error" });

  const findings = await findingsOf((url) => {
    const file = join(root, "dist", url === "/" ? "index.html" : url);
    const type = file.endsWith(".js") ? "text/javascript" : "text/html";
    return [
      { "Content-Security-Policy": "default-src 'self'", "Content-Type": type },
      existsSync(file) ? readFileSync(file) : "",
    ];
  });

  const lines = cases.map(({ valid, text, code }, index) =>
    valid ? serializeRecord(deserializeRecord(text)) : `${index + 1} ${code}`,
  );
  expect(findings).toEqual({ isEvalAllowed: false, lines, status: "safe" });
});
