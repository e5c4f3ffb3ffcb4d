export { expectSafe, recordResult, type Task } from "./record.ts";
export { RampartReporter, RampartReporter as default, type ReporterOptions } from "./reporter.ts";
