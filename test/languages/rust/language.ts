import { join } from "node:path";
import type { Command, Language } from "../language.ts";

export const language: Language = {
  toolchain: [
    ["cargo", "--version"],
    ["cargo", "clippy", "--version"],
    ["cargo", "fmt", "--version"],
  ],
  needs: "Rust 1.85 or later, with clippy and rustfmt",
  steps({ driver, cache }) {
    const inDriver = ["--manifest-path", join(driver, "Cargo.toml")];
    // Tests share one unoptimised build of the dependencies. Only timing needs an optimised one.
    const isTimed = !process.env.VITEST;
    const lint = (...where: string[]): Command[] => [
      ["cargo", "fmt", ...where, "--check"],
      ["cargo", "clippy", "--quiet", ...where, "--all-targets", "--", "--deny", "warnings"],
    ];
    return {
      env: { CARGO_TARGET_DIR: cache, CARGO_PROFILE_DEV_DEBUG: "false" },
      build: [["cargo", "build", "--quiet", ...inDriver, ...(isTimed ? ["--release"] : [])]],
      lint: [...lint(), ...lint(...inDriver)],
      test: ["cargo", "test", "--quiet"],
      // In a host that turns on serde_json's features, then in one that does not, whose build the other tests use.
      driverTest: ["sh", "-c", '"$@" --features exact && "$@"', "sh", "cargo", "test", "--quiet", ...inDriver],
      example: {
        file: join(driver, "examples/docs.rs"),
        run: ["cargo", "run", "--quiet", ...inDriver, "--example", "docs", "--"],
      },
      driver: [join(cache, isTimed ? "release" : "debug", "driver")],
    };
  },
};
