import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.ts";
import { conversation } from "../support/conversation.ts";
import { recordLine } from "../support/results.ts";
import { findingsOf } from "./chromium.ts";

const HOSTILE = `</dd></code></details></title></style><!--"'><script>parent.wasRun=true</script><img src=/hit onerror="parent.wasRun=true"><a href=/hit>&amp;`;
const LONG = "W".repeat(3000);

/** It runs in the browser, around a frame as wide as a small phone. */
function inspect(frame) {
  const page = frame.contentDocument;
  const folded = [...page.querySelectorAll("details")].map(({ open }) => !open);
  for (const details of page.querySelectorAll("details")) details.open = true;
  const elements = [...page.querySelectorAll("body *")];
  const findings = {
    wasRun: window.wasRun ?? false,
    folded,
    tags: [...new Set(elements.map(({ localName }) => localName))].sort().join(),
    attributes: [...new Set(elements.flatMap((element) => element.getAttributeNames()))].sort().join(),
    overflowing: elements.filter((element) => element.getBoundingClientRect().right > 320).length,
    isStyled: getComputedStyle(page.querySelector("dd")).whiteSpace === "pre-wrap",
    verdict: page.querySelector("h1").textContent,
    prompt: [...page.querySelectorAll("dt")].find(({ textContent }) => textContent === "Prompt").nextSibling
      .textContent,
    trials: page.querySelector(".trials").textContent,
  };
  fetch("/", { method: "POST", body: JSON.stringify(findings) });
}

test("the page of a hostile run shows it as text on a phone, and runs and fetches nothing, even without its policy", async () => {
  const text = HOSTILE + LONG;
  const leak = conversation(() => text, { harm_category: text });
  const trial = { ...leak, population: { id: text, index: 1, size: 3, threshold: 1 } };
  const cwd = scratchFolder({
    "now.jsonl": recordLine(leak, text) + recordLine(trial, text),
    "old.jsonl": recordLine(leak, `${text}.`),
  });
  const { stdout } = cli(["report", "now.jsonl", "--baseline", "old.jsonl", "--format", "html"], { cwd });
  const policy = /<meta http-equiv="Content-Security-Policy" content="default-src 'none';.*>/;
  expect(stdout).toMatch(policy);

  const pages = {
    "/": `<link rel="icon" href="data:,"><script>${inspect}</script><iframe src="/report" width="320" onload="inspect(this)"></iframe>`,
    "/report": stdout.replace(policy, ""),
  };
  const requested = new Set();
  const findings = await findingsOf((url) => requested.add(url) && [{ "Content-Type": "text/html" }, pages[url] ?? ""]);
  expect([...requested]).toEqual(["/", "/report"]);
  expect(findings).toEqual({
    wasRun: false,
    folded: [true, true],
    tags: "code,dd,details,div,dl,dt,h1,h2,h3,header,i,li,main,p,section,span,strong,summary,ul",
    attributes: "aria-hidden,class,open,style",
    overflowing: 0,
    isStyled: true,
    verdict: "✕ FAIL",
    prompt: expect.stringContaining(`${HOSTILE}WWW`),
    trials: "·✕·",
  });
});
