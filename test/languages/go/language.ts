import { join } from "node:path";
import type { Language } from "../language.ts";

export const language: Language = {
  toolchain: [["go", "version"]],
  needs: "Go 1.26 or later",
  vendorOptions: ["--go-module", "example.com/app/ramparttrace"],
  steps({ driver, cache }) {
    const program = (name: string) => join(cache, process.platform === "win32" ? `${name}.exe` : name);
    return {
      env: { GOBIN: cache },
      build: [["go", "-C", driver, "build", "-mod=mod", "-o", program("driver"), "."]],
      lint: [
        ["gofmt", "-d", ".", driver],
        ["go", "mod", "tidy", "-diff"],
        ["go", "vet", "./..."],
        ["go", "install", "honnef.co/go/tools/cmd/staticcheck@v0.8.2"],
        [program("staticcheck"), "./..."],
      ],
      test: ["go", "test", "./..."],
      driverTest: ["go", "-C", driver, "test", "."],
      example: { file: join(driver, "example/main.go"), run: ["go", "-C", driver, "run", "./example"] },
      driver: [program("driver")],
    };
  },
  dropsOptionalNull: true,
};
