import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command, Language } from "../language.ts";

const isWindows = process.platform === "win32";
const system = process.env.PYTHON ?? (isWindows ? "python" : "python3");

export const language: Language = {
  toolchain: [[system, "-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))"]],
  needs: "Python 3.11 or later, with venv",
  steps({ driver, cache }) {
    const python = join(cache, "venv", isWindows ? "Scripts/python.exe" : "bin/python");
    const tool = (...args: string[]): Command => [python, "-m", ...args];
    return {
      env: { MYPY_CACHE_DIR: join(cache, "mypy"), PIP_DISABLE_PIP_VERSION_CHECK: "1" },
      build: [
        ...(existsSync(python) ? [] : [[system, "-m", "venv", join(cache, "venv")] satisfies Command]),
        tool("pip", "install", "--quiet", "--requirement", join(import.meta.dirname, "requirements.txt"), "."),
      ],
      lint: [
        tool("ruff", "check", "--no-respect-gitignore", "--config", "pyproject.toml", ".", driver),
        tool("ruff", "format", "--no-respect-gitignore", "--config", "pyproject.toml", "--diff", ".", driver),
        tool("mypy", "src", "tests", driver),
      ],
      test: tool("pytest", "--quiet"),
      driverTest: tool("pytest", "--quiet", "-W", "error", driver),
      example: { file: join(driver, "example.py"), run: [python, join(driver, "example.py")] },
      driver: [python, join(driver, "driver.py")],
    };
  },
};
