import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { conformanceCases } from "../../generated/typescript/fixtures.ts";
import { deserializeRecord, serializeRecord } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { linkDependencies } from "../support/project.ts";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

test("a page built with Vite streams the corpus in Chromium, under a policy that forbids eval", async () => {
  const cases = conformanceCases.filter(({ text }) => text.trim() !== "" && !text.includes("\n"));
  const root = scratchFolder({ "public/records.jsonl": cases.map(({ text }) => text).join("\n") });
  cpSync(join(import.meta.dirname, "page"), root, { recursive: true });
  linkDependencies(root);
  await build({ root, configFile: false, logLevel: "error" });

  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("findings", await json(request));
    const file = join(root, "dist", request.url === "/" ? "index.html" : request.url);
    response.writeHead(200, {
      "Content-Security-Policy": "default-src 'self'",
      "Content-Type": file.endsWith(".js") ? "text/javascript" : "text/html",
    });
    response.end(existsSync(file) ? readFileSync(file) : "");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = [
    ...FLAGS,
    ...asRoot,
    `--user-data-dir=${join(root, "profile")}`,
    `http://127.0.0.1:${server.address().port}/`,
  ];
  const browser = spawn(process.env.CHROMIUM ?? "chromium", args, { stdio: ["ignore", "ignore", "pipe"] });
  const closed = Promise.all([browser.stderr.toArray(), once(browser, "close")]).then(
    ([errors]) => [`Chromium stopped: ${errors.join("")}`],
    () => ["Chromium is missing: install it, or set CHROMIUM to its path"],
  );
  const [findings] = await Promise.race([once(server, "findings"), closed]);
  browser.kill();
  await closed;

  const lines = cases.map(({ valid, text, code }, index) =>
    valid ? serializeRecord(deserializeRecord(text)) : `${index + 1} ${code}`,
  );
  expect(findings).toEqual({ isEvalAllowed: false, lines, status: "safe" });
});
