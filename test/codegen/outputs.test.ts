import { expect, test } from "vitest";
import { findDrift, mendDrift } from "../../codegen/outputs.ts";
import { scratchFolder } from "../support/cli.ts";

test("a stale, missing or orphaned file is drift, and CRLF is not", () => {
  const root = scratchFolder({
    "generated/stale": "old\n",
    "generated/crlf": "a\r\n",
    "generated/deep/.orphan": "",
    "docs/guide.md": "",
  });
  const outputs = { "generated/stale": "new\n", "generated/crlf": "a\n", "docs/reference/missing.md": "" };
  const drift = findDrift(root, outputs);
  expect(drift).toEqual([
    { path: "docs/reference/missing.md", state: "missing" },
    { path: "generated/deep/.orphan", state: "orphaned" },
    { path: "generated/stale", state: "stale" },
  ]);
  mendDrift(root, outputs, drift);
  expect(findDrift(root, outputs)).toEqual([]);
});
