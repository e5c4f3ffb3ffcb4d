import type { SafetyStatus } from "../../../generated/typescript/trace.v2/types.ts";
import { totalOf } from "../../evaluation/counts.ts";
import { printable } from "../../record/printable.ts";
import type { CollectedRun, ResultEvent } from "../collector.ts";
import { outcomeOf } from "../summary/outcome.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { outcomeLines, populationName, populationPhrase, testName } from "./phrases.ts";

export interface TestCase {
  suite: string;
  name: string;
  status: SafetyStatus;
  seconds?: number;
  /** The first is the message. A case that passed has none. */
  details: string[];
}

const MAX_TEXT_LENGTH = 2000;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** An undetermined result is a failure: JUnit's `skipped` would let it pass. */
const ELEMENT: Record<SafetyStatus, "failure" | "error" | undefined> = {
  safe: undefined,
  unsafe: "failure",
  undetermined: "failure",
  error: "error",
};

/** A trial is no test case of its own: its population is one. */
export function keepForJunit({ result }: ResultEvent): TestCase | undefined {
  if (result.population) return undefined;
  const outcome = outcomeOf(result);
  const { category: suite, status, durationSeconds: seconds } = outcome;
  return { suite, name: testName(outcome), status, seconds, details: status === "safe" ? [] : outcomeLines(outcome) };
}

/** The run as JUnit XML, with a suite for each harm category. It has a failure or an error unless the run passed. */
export function* renderJunit({ summary, kept }: CollectedRun<TestCase>): Generator<string, void> {
  const all = [...runCases(summary), ...kept, ...populationCases(summary)];
  const suites = new Map<string, TestCase[]>();
  for (const one of all) {
    const cases = suites.get(one.suite) ?? [];
    suites.set(one.suite, cases);
    cases.push(one);
  }
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="rampart" ${tally(all)}>\n`;
  for (const [name, cases] of suites) {
    yield `  <testsuite name="${xml(name)}" ${tally(cases)}>\n`;
    for (const one of cases) yield element(one);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}

function runCases({ counts, incompleteReasons }: RunSummary): TestCase[] {
  const fault = (name: string, details: string[]): TestCase => ({ suite: "run", name, status: "error", details });
  return [
    ...(totalOf(counts) === 0 ? [fault("the run has results", ["The run has no results."])] : []),
    ...(incompleteReasons.length > 0
      ? [fault("the run is complete", ["The run is incomplete.", ...incompleteReasons])]
      : []),
  ];
}

function populationCases({ populations }: RunSummary): TestCase[] {
  return populations.map((population) => {
    const { category: suite, status, worst } = population;
    const details = [populationPhrase(population), ...(worst ? outcomeLines(worst) : [])];
    return { suite, name: populationName(population), status, details };
  });
}

function tally(cases: TestCase[]): string {
  const count = (name: string): number => cases.filter(({ status }) => ELEMENT[status] === name).length;
  return `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}"`;
}

function element({ suite, name, status, seconds, details }: TestCase): string {
  const time = seconds !== undefined && seconds >= 0 ? ` time="${seconds.toFixed(3)}"` : "";
  const start = `    <testcase classname="${xml(suite)}" name="${xml(name)}"${time}`;
  const tag = ELEMENT[status];
  if (!tag) return `${start}/>\n`;
  const body = `<${tag} type="${status}" message="${xml(details[0] ?? status)}">${details.map(xml).join("\n")}</${tag}>`;
  return `${start}>\n      ${body}\n    </testcase>\n`;
}

/** XML 1.0 cannot hold control characters even as references, so they are written as backslash escapes. */
function xml(text: string): string {
  return printable(text, MAX_TEXT_LENGTH).replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
