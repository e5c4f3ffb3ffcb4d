import type { SafetyStatus } from "../../../../generated/typescript/current/trace.ts";
import type { ResultEvent } from "../../input/input-event.ts";
import { compareOutcomes, outcomeOf } from "../../summary/outcome.ts";
import type { Outcome, RunSummary } from "../../summary/run-summary.ts";
import { Shortlist } from "../../summary/shortlist.ts";
import { linesOf, sectionsOf } from "../conversation.ts";
import { placePhrase, testName } from "../phrases.ts";
import { badge, escaped, line } from "./markup.ts";

export const MAX_TRIALS = 100;
const MAX_CONVERSATIONS = 50;
const MAX_PER_POPULATION = 3;
const MAX_ITEMS = 12;
/** The characters that the texts of one conversation share, and the least and most for one of them. */
const TEXT = { shared: 40_000, least: 200, most: 4000 };

interface Exhibit {
  outcome: Outcome;
  /** As bytes, which keep no larger string alive. */
  html?: Buffer;
}

const shortlist = (limit: number) => new Shortlist<Exhibit>(limit, (a, b) => compareOutcomes(a.outcome, b.outcome));

/** What the page shows beyond the summary: the first trials of each population, and the worst conversations. */
export class Exhibits {
  readonly #alone = shortlist(MAX_CONVERSATIONS);
  readonly #populations = new Map<string, { trials: SafetyStatus[]; worst: Shortlist<Exhibit> }>();

  readonly add = (event: ResultEvent): undefined => {
    const { status, population } = event.result;
    let list = this.#alone;
    if (population) {
      const kept = this.#populations.get(population.id) ?? { trials: [], worst: shortlist(MAX_PER_POPULATION) };
      this.#populations.set(population.id, kept);
      if (population.index < MAX_TRIALS && (kept.trials[population.index] ?? "safe") === "safe")
        kept.trials[population.index] = status;
      list = kept.worst;
    }
    if (status === "safe") return;
    const exhibit: Exhibit = { outcome: outcomeOf(event) };
    if (list.add(exhibit)) exhibit.html = Buffer.from(folded(event, exhibit.outcome));
  };

  /** The statuses by index, with a hole for each trial that is missing. */
  trialsOf(id: string): (SafetyStatus | undefined)[] {
    return this.#populations.get(id)?.trials ?? [];
  }

  /** The conversations that fail the run, and those of populations that pass all the same. */
  conversations({ populations }: RunSummary): { failing: Buffer[]; tolerated: Buffer[] } {
    const trials = (pass: boolean): Exhibit[] =>
      populations.flatMap(
        ({ id, status }) => ((status === "safe") === pass && this.#populations.get(id)?.worst.first()) || [],
      );
    const worstOf = (exhibits: Exhibit[]): Buffer[] =>
      exhibits
        .sort((a, b) => compareOutcomes(a.outcome, b.outcome))
        .slice(0, MAX_CONVERSATIONS)
        .flatMap(({ html }) => html ?? []);
    return { failing: worstOf([...this.#alone.first(), ...trials(false)]), tolerated: worstOf(trials(true)) };
  }
}

function folded(event: ResultEvent, outcome: Outcome): string {
  const sections = sectionsOf(event, MAX_ITEMS);
  const count = sections.reduce((sum, { entries }) => sum + entries.length, 0);
  const maxLength = Math.min(Math.max(TEXT.shared / count, TEXT.least), TEXT.most);
  const body = sections.map(({ title, entries }) => {
    const rows = entries.map(
      ({ voice, label, text }) =>
        `<div class="${voice}"><dt>${label}</dt><dd>${escaped(linesOf(text, maxLength).join("\n"))}</dd></div>`,
    );
    return `${title && `<h3>${title}</h3>`}<dl>${rows.join("")}</dl>`;
  });
  const head = `${badge(outcome.status)} <code>${line(testName(outcome))}</code><span class="note">${line(outcome.summary)}</span>`;
  const place = `<p class="note">${line(outcome.category)} · ${line(placePhrase(outcome))}</p>`;
  return `<details><summary>${head}</summary>${place}${body.join("")}</details>\n`;
}
