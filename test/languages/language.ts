/** A program and its arguments. */
export type Command = [string, ...string[]];

/** The absolute folders of one language's run, all under `.cache/languages/`. */
export interface Workspace {
  /** What `vendor` wrote, with `conformance/cases.jsonl`. It is made anew for each run. */
  binding: string;
  /** A copy of `test/languages/NAME/driver/`, beside the binding, which it finds at `../binding`. */
  driver: string;
  /** Kept between runs, for tools and build products. */
  cache: string;
}

/**
 * How to build and try one binding: the export `language` of `test/languages/NAME/language.ts`.
 * Every command runs in the binding's folder, and fails the test unless it exits with 0.
 */
export interface Language {
  /** Commands that succeed when the toolchain is installed. */
  toolchain: Command[];
  /** What to install when one of them fails, such as "Go 1.25 or later". */
  needs: string;
  /** Options for `vendor`, such as a module path. */
  vendorOptions?: string[];
  /** Set when the language cannot tell an optional field that is null from one that is absent. */
  dropsOptionalNull?: boolean;
  steps(workspace: Workspace): Steps;
}

export interface Steps {
  env?: Record<string, string>;
  /** Installs tools, and builds the binding and the driver. */
  build: Command[];
  /** The usual linters and type checkers. */
  lint: Command[];
  /** The ordinary test command, which reads `conformance/cases.jsonl`. */
  test: Command;
  /** Runs the tests in the driver's folder, which try what only this language's API can do. */
  driverTest?: Command;
  /** Where to put the program that docs/languages/NAME.md shows, and how to start it. It gets the paths of a file of records and of a log. */
  example: { file: string; run: Command };
  /**
   * Starts the driver, a small program that uses the binding as a consumer does. It gets two more arguments:
   *
   * - `round-trip FILE`: each line of the file is the bytes of one document in hexadecimal, and may be empty. For each
   *   it reads the document, writes it again, and prints one line of JSON: `{"text": what it wrote}`, or
   *   `{"code": ..., "path": ..., "paths": [...]}`: the first issue on reading, and the path of each. A failure to
   *   write what was read is a crash.
   * - `log FILE`: it reads the file as a stream of records, and writes each result under its `pytest_nodeid` to the
   *   worker log `FILE.log`, as the only log of shard 0 of 1. It prints `{}`. Two node ids ask for more. For `refused`
   *   it first sets the population's `index` to its `size`, and goes on after the error. At `fails` the code that holds
   *   the log ends by the language's exception, panic or early return, which the driver survives.
   * - `time FILE`: each line is a valid record. It prints one JSON object, which gives for each job the median
   *   milliseconds of a pass over all the records, from interleaved rounds. The jobs are `read`, `peer` and `write`. The
   *   peer is the usual way in the language: a stock validator on the published schema, then decoding into types.
   */
  driver: Command;
}
