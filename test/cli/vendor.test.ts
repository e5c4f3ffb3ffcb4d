import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/cli/vendor/settings.ts";
import { DECLARATION, emptyRepository } from "../compat/gate/repository.ts";
import { cli, projectRoot, scratchFolder } from "../support/cli.ts";
import { contract } from "../support/contract.ts";
import { commitAll } from "../support/project.ts";

const MANIFEST = "rampart-trace.lock.json";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const vendor = (lang: string, out: string, ...options: string[]) =>
  cli(["vendor", "--lang", lang, "--out", out, ...options]);

function vendored(lang: string, ...options: string[]) {
  const out = join(scratchFolder(), "third party", "copy");
  expect(vendor(lang, out, ...options)).toMatchObject({ status: 0, stderr: "" });
  return out;
}

function snapshot(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]));
}

/** A copy of this package, with a function that runs its command. */
function otherRelease(files = {}) {
  const folder = scratchFolder(files);
  for (const path of ["package.json", "dist", "schemas", DECLARATION, "generated/go"]) {
    cpSync(join(projectRoot, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(projectRoot, "node_modules"), join(folder, "node_modules"), "junction");
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [join(folder, "dist/cli.js"), ...args], { cwd: folder }).status;
  return { folder, run };
}

/** Vendors Go from a release in which one file reads otherwise, one is lacking and one is extra. */
function vendoredByOlderRelease() {
  const { folder, run } = otherRelease({ "generated/go/old/retired.go": "package old\n" });
  appendFileSync(join(folder, "generated/go/codec.go"), "// older\n");
  rmSync(join(folder, "generated/go/issue.go"));
  const out = scratchFolder();
  expect(run("vendor", "--lang=go", "--out", out)).toBe(0);
  return out;
}

const CURRENT = `${contract.current.id}.schema.json`;
test.each([
  ["a new field", CURRENT, ({ properties }) => Object.assign(properties, { producer: { type: "string" } })],
  ["a relaxed limit", "limits.json", (limits) => limits.max_depth++],
  ["a new description", CURRENT, (schema) => Object.assign(schema, { description: "Reworded." })],
])("a copy goes forward to a contract with %s, and back only by force", (_, name, change) => {
  const { folder, run } = otherRelease({ ".gitignore": "node_modules\ndist\n" });
  commitAll(folder);
  const json = JSON.parse(contract.files[name]);
  change(json);
  writeFileSync(join(folder, "schemas", name), JSON.stringify(json));
  expect(run("declare", "--decision", "compatible", "--rationale", "A later release.")).toBe(0);
  const out = vendored("schema");
  const original = snapshot(out);
  expect(run("vendor", "--lang=schema", "--out", out)).toBe(0);

  const newer = snapshot(out);
  const stderr = expect.stringContaining("holds a newer contract");
  expect(vendor("schema", out)).toMatchObject({ status: 2, stderr });
  expect(vendor("schema", out, "--check")).toMatchObject({ status: 1, stderr });
  expect(snapshot(out)).toEqual(newer);
  expect(vendor("schema", out, "--force").status).toBe(0);
  expect(snapshot(out)).toEqual(original);
});

describe("a new copy", () => {
  test.each(LANGUAGES)("of %s has the schemas, the cases and a checksum for every file", (lang) => {
    const out = vendored(lang);
    const { SHA256SUMS, ...files } = snapshot(out);
    for (const [name, text] of Object.entries(contract.files)) expect(files[`schemas/${name}`]).toBe(text);
    expect(files["conformance/cases.jsonl"]).toContain(contract.current.stamp.value);
    expect(files["conformance/streams.jsonl"]).toBe(
      readFileSync(join(projectRoot, "generated/fixtures", contract.current.id, "streams.jsonl"), "utf8").replaceAll(
        "\r\n",
        "\n",
      ),
    );
    const lines = Object.entries(files).map(([path, text]) => `${sha256(text)}  ${path}`);
    expect(SHA256SUMS.trimEnd().split("\n").sort()).toEqual(lines.sort());
    expect(vendor(lang, out, "--check").status).toBe(0);
  });

  test("of schema holds only data", () => {
    expect(readdirSync(vendored("schema")).sort()).toEqual([
      "SHA256SUMS",
      "conformance",
      MANIFEST,
      "schemas",
      DECLARATION,
    ]);
  });

  test("takes a Go module path, and remembers it", () => {
    const out = vendored("go", "--go-module", "example.org/app/records");
    expect(vendor("go", out, "--check").status).toBe(0);
    expect(vendor("go", out).stdout).toContain(" 0 changed");
    expect(snapshot(out)["go.mod"]).toContain("\nmodule example.org/app/records\n");
    expect(vendor("go", out, "--check", "--go-module", "example.org/other").status).toBe(1);
  });

  test("moves to another Java package, and leaves the record's version alone", () => {
    const out = vendored("java");
    expect(vendor("java", out, "--java-package", "org.example.records").status).toBe(0);
    const sources = Object.entries(snapshot(out)).filter(([path]) => path.startsWith("src/"));
    expect(sources.length).toBeGreaterThan(0);
    for (const [path, text] of sources) {
      expect(path).toContain("/org/example/records/");
      expect(text).not.toContain("org.example.records.v");
      if (path.endsWith(".java")) expect(text).toContain("\npackage org.example.records;\n");
    }
    expect(existsSync(join(out, "src/main/java/rampart"))).toBe(false);
  });
});

describe("an update", () => {
  test("replaces, adds and removes the files that --check names", () => {
    const out = vendoredByOlderRelease();
    const before = snapshot(out);
    const { status, stderr } = vendor("go", out, "--check");
    expect(status).toBe(1);
    expect(stderr).toContain("codec.go  is out of date");
    expect(stderr).toContain("issue.go  is missing");
    expect(stderr).toContain("retired.go  is no longer needed");
    expect(snapshot(out)).toEqual(before);
    expect(vendor("go", out).status).toBe(0);
    expect(snapshot(out)).toEqual(snapshot(vendored("go")));
  });

  test.each([
    ["codec.go", "was edited"],
    ["types.go", "was edited"],
    ["old/retired.go", "was edited"],
    ["SHA256SUMS", "was edited"],
    ["issue.go", "was not written by vendor"],
  ])("changes nothing when %s %s", (path, state) => {
    const out = vendoredByOlderRelease();
    appendFileSync(join(out, path), "// mine\n");
    const before = snapshot(out);
    const stderr = expect.stringContaining(`${join(out, path)}  ${state}`);
    expect(vendor("go", out, "--check")).toMatchObject({ status: 1, stderr });
    expect(vendor("go", out)).toMatchObject({ status: 2, stderr });
    expect(snapshot(out)).toEqual(before);
    rmSync(join(out, path));
    expect(vendor("go", out).status).toBe(0);
    expect(vendor("go", out, "--check").status).toBe(0);
  });

  test("names a manifest that a formatter changed", () => {
    const out = vendored("schema");
    writeFileSync(join(out, MANIFEST), JSON.stringify(JSON.parse(snapshot(out)[MANIFEST])));
    const { status, stderr } = vendor("schema", out, "--check");
    expect([status, stderr.split("\n").slice(0, -2)]).toEqual([1, [`${join(out, MANIFEST)}  was edited`]]);
  });

  test("can be finished after an interruption", () => {
    const [out, fresh] = [vendoredByOlderRelease(), vendored("go")];
    for (const path of ["issue.go", "SHA256SUMS"]) cpSync(join(fresh, path), join(out, path));
    expect(vendor("go", out).status).toBe(0);
    expect(snapshot(out)).toEqual(snapshot(fresh));
  });

  test("ignores the user's other files, and line ends that git converted", () => {
    const out = vendored("python");
    for (const [path, text] of Object.entries(snapshot(out))) {
      writeFileSync(join(out, path), text.replaceAll("\n", "\r\n"));
    }
    writeFileSync(join(out, "schemas/mine.json"), "{}");
    const before = snapshot(out);
    expect(vendor("python", out, "--check").status).toBe(0);
    expect(vendor("python", out).status).toBe(0);
    expect(snapshot(out)).toEqual(before);
  });

  test.skipIf(process.platform === "win32")("does not write through a link", () => {
    const [out, elsewhere] = [scratchFolder(), scratchFolder()];
    symlinkSync(join(elsewhere, "target"), join(out, "go.mod"));
    expect(vendor("go", out).status).toBe(2);
    expect([readdirSync(out), readdirSync(elsewhere)]).toEqual([["go.mod"], []]);
  });

  test("deletes nothing outside the folder, whatever the manifest says", () => {
    const manifest = JSON.stringify({ lang: "go", files: { "../mine": sha256("mine") } });
    const folder = scratchFolder({ mine: "mine", [`copy/${MANIFEST}`]: manifest });
    expect(vendor("go", join(folder, "copy"))).toMatchObject({ status: 2, stderr: expect.stringContaining(MANIFEST) });
    expect(existsSync(join(folder, "mine"))).toBe(true);
  });
});

describe("a wrong call", () => {
  test.each([
    ["cobol", [], "Allowed choices"],
    ["go", ["--go-module", "a b\nreplace x"], "module path"],
    ["go", ["--go-module", ""], "module path"],
    ["java", ["--java-package", "../up"], "identifiers"],
    ["java", ["--java-package", "com.new"], "identifiers"],
    ["python", ["--go-module", "example.org/a"], "needs --lang go"],
    ["go", ["--java-package", "a.b"], "needs --lang java"],
  ])("with --lang %s %j writes nothing", (lang, options, message) => {
    const out = scratchFolder();
    expect(vendor(lang, out, ...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(readdirSync(out)).toEqual([]);
  });

  test("does not mix two languages in a folder", () => {
    expect(vendor("go", vendored("python"))).toMatchObject({ status: 2, stderr: expect.stringContaining("python") });
  });

  test("with a file for --out gives no stack trace", () => {
    const { status, stderr } = vendor("schema", join(scratchFolder({ file: "" }), "file"));
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: [^\n]*file[^\n]*\n$/);
  });

  test("to --check fails where there is no copy", () => {
    const out = join(scratchFolder(), "absent");
    expect(vendor("go", out, "--check")).toMatchObject({ status: 1, stderr: expect.stringContaining("holds no copy") });
    expect(existsSync(out)).toBe(false);
  });
});

test("the gate runs in a copy", () => {
  const repo = emptyRepository({ subfolder: "third_party" });
  expect(vendor("schema", repo.folder).status).toBe(0);
  repo.commit();
  expect(repo.check({ base: "HEAD" }).problems).toEqual([]);
});

test("a file in place of the folder is named and kept", () => {
  const out = join(scratchFolder({ notes: "Mine." }), "notes");
  expect(vendor("schema", out)).toMatchObject({ status: 2, stderr: expect.stringContaining("notes is a file") });
  expect(readFileSync(out, "utf8")).toBe("Mine.");
});
