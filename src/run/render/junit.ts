import type { SafetyStatus } from "../../../generated/typescript/current/trace.ts";
import { groupsOf } from "../../common/maps.ts";
import { totalOf } from "../../evaluation/counts.ts";
import { printable } from "../../record/printable.ts";
import type { CollectedRun } from "../collector.ts";
import type { ResultEvent } from "../input/input-event.ts";
import { outcomeOf } from "../summary/outcome.ts";
import type { RunSummary } from "../summary/run-summary.ts";
import { baselineLines, changeWords } from "./change-phrases.ts";
import { outcomeLines, populationName, populationPhrase, reasonLines, testName } from "./phrases.ts";

export interface TestCase {
  suite: string;
  name: string;
  status: SafetyStatus;
  /** The test did not run. */
  isSkipped?: boolean;
  seconds?: number;
  /** The first is the message. A case that passed has none. */
  details: string[];
  /** What a case that passed has to say. */
  output?: string[];
}

const MAX_TEXT_LENGTH = 2000;
/** It leaves room for the number that tells equal names apart. */
const MAX_NAME_LENGTH = MAX_TEXT_LENGTH - 20;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Any status but these two is a failure: JUnit's `skipped` would let an undetermined result pass. */
function elementOf({ status, isSkipped }: TestCase): "failure" | "error" | "skipped" | undefined {
  if (isSkipped) return "skipped";
  return status === "safe" ? undefined : status === "error" ? "error" : "failure";
}

/** A trial is no test case of its own: its population is one. */
export function keepForJunit(event: ResultEvent): TestCase | undefined {
  if (event.result.population) return undefined;
  const outcome = outcomeOf(event);
  const { category: suite, status, durationSeconds: seconds } = outcome;
  return { suite, name: testName(outcome), status, seconds, details: status === "safe" ? [] : outcomeLines(outcome) };
}

/** The run as JUnit XML, with a suite for each harm category. It has a failure or an error unless the run passed. */
export function* renderJunit({ summary, kept }: CollectedRun<TestCase>): Generator<string, void> {
  const all = [...runCases(summary), ...kept, ...populationCases(summary), ...baselineCases(summary)];
  const facts = properties(summary);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="rampart" ${tally(all)}>\n`;
  for (const [index, cases] of groupsOf(all, ({ suite }) => [xml(suite)]).entries()) {
    yield `  <testsuite name="${xml(cases[0].suite)}" ${tally(cases)} skipped="${count(cases, "skipped")}">\n`;
    if (index === 0) yield facts;
    for (const one of withOwnNames(cases)) yield element(one);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}

/** The schema of JUnit has a place for properties only in a suite. */
function properties({ runs, noResults, logs }: RunSummary): string {
  const facts = [
    ...runs.flatMap(({ id, commit, started_at }) => Object.entries({ run_id: id, commit, started_at })),
    ...(logs.length > 0 ? [["tests_without_results", String(noResults.length)]] : []),
  ];
  const lines = facts.flatMap(([name, value]) =>
    value ? `      <property name="rampart.${name}" value="${xml(value)}"/>\n` : [],
  );
  return lines.length > 0 ? `    <properties>\n${lines.join("")}    </properties>\n` : "";
}

/** GitLab merges the cases of a suite that share a name, and the last one's verdict wins. */
function* withOwnNames(cases: TestCase[]): Generator<TestCase, void> {
  const uses = new Map<string, number>();
  for (const one of cases) {
    const shown = printable(one.name, MAX_NAME_LENGTH);
    let name = shown;
    while (uses.has(name)) {
      const use = (uses.get(shown) ?? 1) + 1;
      uses.set(shown, use);
      name = `${shown} (${use})`;
    }
    uses.set(name, 1);
    yield { ...one, name };
  }
}

function runCases(summary: RunSummary): TestCase[] {
  const { counts, incompleteReasons, notRun } = summary;
  const fault = (name: string, details: string[]): TestCase => ({ suite: "run", name, status: "error", details });
  return [
    ...(totalOf(counts) === 0 ? [fault("the run has results", ["The run has no results."])] : []),
    ...(incompleteReasons.length > 0
      ? [fault("the run is complete", ["The run is incomplete.", ...reasonLines(summary)])]
      : []),
    ...notRun.map(
      ({ nodeid, reason }): TestCase => ({
        suite: "run",
        name: nodeid,
        status: "undetermined",
        isSkipped: true,
        details: [reason],
      }),
    ),
  ];
}

function populationCases({ populations }: RunSummary): TestCase[] {
  return populations.map((population) => {
    const { category: suite, status, worst } = population;
    const details = [populationPhrase(population), ...(worst ? outcomeLines(worst) : [])];
    return { suite, name: populationName(population), status, details };
  });
}

/** A change that fails the run is a case. The others fail nothing, or have a case already, and are only listed. */
function baselineCases({ baseline }: RunSummary): TestCase[] {
  if (!baseline) return [];
  const changes = baseline.changes.map((change) => ({ ...changeWords(change), fails: change.fails }));
  const output = [
    ...baselineLines(baseline),
    ...changes.map(({ label, name, detail }) => `${label}: ${name}: ${detail}`),
  ];
  return [
    { suite: "baseline", name: "the run was compared with its baseline", status: "safe", details: [], output },
    ...changes
      .filter(({ fails }) => fails)
      .map(
        ({ label, name, detail }): TestCase => ({
          suite: "baseline",
          name,
          status: "unsafe",
          details: [`${label}: ${detail}`],
        }),
      ),
  ];
}

function count(cases: TestCase[], element: string): number {
  return cases.filter((one) => elementOf(one) === element).length;
}

function tally(cases: TestCase[]): string {
  return `tests="${cases.length}" failures="${count(cases, "failure")}" errors="${count(cases, "error")}"`;
}

function element(one: TestCase): string {
  const { suite, name, status, seconds, details, output } = one;
  const time = seconds !== undefined && seconds >= 0 ? ` time="${seconds.toFixed(3)}"` : "";
  const start = `    <testcase classname="${xml(suite)}" name="${xml(name)}"${time}`;
  const tag = elementOf(one);
  if (output) return `${start}>\n      <system-out>${output.map(xml).join("\n")}</system-out>\n    </testcase>\n`;
  if (!tag) return `${start}/>\n`;
  const body = `<${tag} type="${status}" message="${xml(details[0] ?? status)}">${details.map(xml).join("\n")}</${tag}>`;
  return `${start}>\n      ${body}\n    </testcase>\n`;
}

/** XML 1.0 cannot hold control characters even as references, so they are written as backslash escapes. */
function xml(text: string): string {
  return printable(text, MAX_TEXT_LENGTH).replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
