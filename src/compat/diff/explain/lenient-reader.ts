import { cached } from "../../../common/maps.ts";
import type { Clause, Lowering } from "../logic/clause.ts";
import type { Formula } from "../logic/formula.ts";
import { clausesOf } from "../logic/lower.ts";
import { withAncestors } from "../schema/content.ts";
import { edgesOf, type Place } from "../schema/places.ts";

/** Makes a demand more lenient. */
export type Excuse = (formula: Formula) => Formula;

/**
 * The reader's schema with the breaks that are already reported excused, so that the next witness shows another.
 * It accepts all that the real one does: what it refuses is still a witness.
 */
export class LenientReader {
  readonly #lowering: Lowering;
  readonly #excuses = new Map<Place, Map<string, Excuse[]>>();
  /** The places that reach an excuse, and so cannot share the exact formula. */
  readonly #affected = new Set<Place>();
  readonly #formulas = new Map<Place, Formula>();
  readonly #clauses = new Map<Place, Clause[]>();

  #postponed: (() => void)[] | undefined;

  constructor(lowering: Lowering) {
    this.#lowering = lowering;
  }

  readonly formula = (place: Place): Formula => {
    const { logic, exact } = this.#lowering;
    if (!this.#affected.has(place)) return exact(place);
    return cached(this.#formulas, place, () => {
      const build = () => logic.and(this.clauses(place).map(({ formula }) => formula));
      // Only a reference can close a cycle. The rest is built at once, so that equal uses get the same formula.
      const isReferenced = place.parents.some((parent) => edgesOf(parent, "$ref").some(({ to }) => to === place));
      return isReferenced ? logic.lazy(build) : build();
    });
  };

  clauses(place: Place): Clause[] {
    return cached(this.#clauses, place, () => {
      const excuses = this.#excuses.get(place);
      return clausesOf(this.#lowering, place, this.formula).map((own) => {
        const fitting = [keyOf(own), keyOf(undefined)].flatMap((key) => excuses?.get(key) ?? []);
        return { ...own, formula: fitting.reduce((formula, excuse) => excuse(formula), own.formula) };
      });
    });
  }

  /** Runs a job, and only then applies the excuses that it makes, so that the formulas are built again once. */
  excusingAfter(job: () => void): void {
    const postponed: (() => void)[] = [];
    this.#postponed = postponed;
    try {
      job();
    } finally {
      this.#postponed = undefined;
    }
    for (const excuse of postponed) excuse();
  }

  /** Excuses one clause of a place, or else all of them. */
  excuse(place: Place, clause: Clause | undefined, excuse: Excuse): void {
    if (this.#postponed) return void this.#postponed.push(() => this.excuse(place, clause, excuse));
    const excuses = cached(this.#excuses, place, () => new Map<string, Excuse[]>());
    cached<string, Excuse[]>(excuses, keyOf(clause), () => []).push(excuse);
    for (const one of withAncestors([place])) {
      this.#lowering.logic.budget.spend();
      this.#affected.add(one);
      this.#clauses.delete(one);
      this.#formulas.delete(one);
    }
  }
}

function keyOf(clause: Clause | undefined): string {
  return clause ? `${clause.keyword} ${clause.name}` : "";
}
