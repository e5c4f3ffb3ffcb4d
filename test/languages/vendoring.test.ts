import { join } from "node:path";
import { test } from "vitest";
import { blocksOf, readerProject } from "../support/doc-blocks.ts";
import { chosenLanguages } from "./workspace.ts";

/** The project that the reader is taken to have. Maven installs into a repository of the project's own. */
const START = {
  python: "python3 -m venv venv",
  go: "go mod init example.com/app",
  rust: "cargo init --quiet --name app --vcs none",
  java: 'mkdir .mvn && echo "-Dmaven.repo.local=$PWD/repository" > .mvn/maven.config',
};

test.each(chosenLanguages())("the documented commands add the %s binding to a project", (language) => {
  const { runBlock } = readerProject(join("venv", "bin"));
  runBlock({ language: "sh", code: START[language] });
  runBlock(blocksOf(`docs/languages/${language}.md`).find(({ code }) => code.includes(`--lang ${language} `)));
});
