import { formatIssue, type Issue } from "../record/issue.ts";
import { inert } from "../record/printable.ts";
import type { Progress } from "./progress.ts";
import { print } from "./terminal.ts";

/** Prints issues as they are found, up to a number, a batch at a time. */
export class IssuePrinter {
  readonly #format: "text" | "json";
  readonly #progress: Progress;
  #room: number;
  #hidden = 0;
  #pending = "";

  /** A `maxIssues` of 0 prints all. */
  constructor(format: "text" | "json", maxIssues: number, progress: Progress) {
    this.#format = format;
    this.#room = maxIssues || Number.POSITIVE_INFINITY;
    this.#progress = progress;
  }

  add(file: string, line: number, issues: Issue[]): void {
    const shown = issues.slice(0, this.#room);
    this.#room -= shown.length;
    this.#hidden += issues.length - shown.length;
    for (const issue of shown) {
      const { path, code, message } = issue;
      const text =
        this.#format === "json"
          ? JSON.stringify({ file, line, path, code, message })
          : `${file}:${line}  ${formatIssue(issue)}`;
      this.#pending += `${inert(text)}\n`;
    }
  }

  async flush(): Promise<void> {
    if (this.#pending === "") return;
    this.#progress.clear();
    await print(this.#pending);
    this.#pending = "";
  }

  /** Ends the output with a closing line. */
  async end(closing: string): Promise<void> {
    if (this.#hidden > 0 && this.#format === "text")
      this.#pending += `and ${this.#hidden} more issues; --max-issues 0 shows all\n`;
    this.#pending += `${inert(closing)}\n`;
    await this.flush();
  }
}
