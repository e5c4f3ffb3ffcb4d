import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type OutgoingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/cli.ts";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Opens a local server's front page in Chromium, and gives what that page posts back. */
export async function findingsOf(serve: (url: string) => [OutgoingHttpHeaders, string | Buffer]) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("findings", await json(request));
    const [headers, body] = serve(request.url);
    response.writeHead(200, headers).end(body);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = [
    ...FLAGS,
    ...asRoot,
    `--user-data-dir=${scratchFolder()}`,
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
  return findings;
}
