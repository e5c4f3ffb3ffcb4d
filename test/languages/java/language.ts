import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Command, Language } from "../language.ts";

const COPY_LIBRARIES = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies";

const maven = (...args: string[]): Command => ["mvn", "--batch-mode", "--quiet", ...args];

const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".java"))
    .map((path) => join(folder, path));

export const language: Language = {
  toolchain: [
    ["javac", "--release", "17", "--version"],
    ["mvn", "--version"],
  ],
  needs: "JDK 17 or later, and Maven",
  vendorOptions: ["--java-package", "com.example.records"],
  steps({ binding, driver, cache }) {
    const libraries = join(driver, "libraries");
    const classPath = ["--class-path", [join(binding, "target/classes"), join(libraries, "*"), driver].join(delimiter)];
    const example = join(driver, "Example.java");
    const strict = ["-Xlint:all", "-Xdoclint:all,-missing", "-Werror"];
    return {
      build: [
        maven("compile", COPY_LIBRARIES, `-DoutputDirectory=${libraries}`),
        ["javac", ...classPath, ...sourcesIn(driver)],
      ],
      lint: [["javac", ...strict, ...classPath, "-d", cache, ...sourcesIn(binding), ...sourcesIn(driver)]],
      test: maven("test"),
      // The heap is small, so that a reader that kept an overlong line would run out of it.
      driverTest: ["java", "-Xmx200m", ...classPath, "ConsumerTest"],
      example: { file: example, run: ["java", ...classPath, example] },
      driver: ["java", ...classPath, "Driver"],
    };
  },
};
