// `check` in a repository of 10,000 commits, in which each of 50 releases adds a field.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { contractFile, contractOf, DECLARATION, readContract } from "../../src/compat/gate/contract.ts";
import { command, compareProcesses, fromRoot, withScratch } from "./processes.ts";

const [COMMITS, RELEASES] = [10_000, 50];
const SCHEMA = "schemas/trace.v2.schema.json";

function* fastImport() {
  const put = (path: string, text: string) => `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
  const { files } = readContract(fromRoot(""));
  const schema = JSON.parse(files.get(SCHEMA).text);
  const declaration = JSON.parse(readFileSync(fromRoot(DECLARATION), "utf8"));
  for (let index = 0; index < COMMITS; index++) {
    yield `commit refs/heads/main\nmark :${index + 1}\ncommitter Test <test@example.com> ${1e9 + index} +0000\ndata 0\n`;
    yield put(`src/${index % 30}/${index % 700}.txt`, String(index));
    const release = index / (COMMITS / RELEASES);
    if (!Number.isInteger(release)) continue;
    schema.$defs[release % 2 ? "Result" : "ToolCall"].properties[`field_${release}`] = { type: "string" };
    files.set(SCHEMA, contractFile(Buffer.from(JSON.stringify(schema, null, 2))));
    declaration.previous_contract_sha256 = declaration.contract_sha256;
    declaration.contract_sha256 = contractOf([...files]).fingerprint;
    for (const [path, { text }] of files) yield put(path, text);
    yield `${put(DECLARATION, JSON.stringify(declaration))}reset refs/tags/v1.${release}.0\nfrom :${index + 1}\n\n`;
  }
}

withScratch((file) => {
  const cwd = file("");
  execFileSync("git", ["init", "-qb", "main"], { cwd });
  execFileSync("git", ["fast-import", "--quiet"], { cwd, input: [...fastImport()].join("") });
  execFileSync("git", ["checkout", "-q", "main"], { cwd });
  compareProcesses("50 releases in 10,000 commits", {
    "`check`": command(["check"], { cwd, prints: "46 more" }),
    "`check --no-history`": command(["check", "--no-history"], { cwd }),
  });
});
