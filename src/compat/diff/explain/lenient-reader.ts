import { cached } from "../json.ts";
import type { Clause, Lowering } from "../logic/clause.ts";
import type { Formula } from "../logic/formula.ts";
import { clausesOf } from "../logic/lower.ts";
import type { Place } from "../schema/places.ts";

/** Makes a demand more lenient. */
export type Excuse = (formula: Formula) => Formula;

/**
 * The reader's schema with the breaks that are already reported excused, so that the next witness shows another.
 * It accepts all that the real one does: what it refuses is still a witness.
 */
export class LenientReader {
  readonly #lowering: Lowering;
  readonly #excuses = new Map<Place, { clause?: Clause; excuse: Excuse }[]>();
  /** The places that reach an excuse, and so have a formula of their own. */
  readonly #formulas = new Map<Place, Formula>();
  readonly #clauses = new Map<Place, Clause[]>();

  constructor(lowering: Lowering) {
    this.#lowering = lowering;
  }

  readonly formula = (place: Place): Formula => this.#formulas.get(place) ?? this.#lowering.exact(place);

  clauses(place: Place): Clause[] {
    return cached(this.#clauses, place, () => {
      const excuses = this.#excuses.get(place) ?? [];
      return clausesOf(this.#lowering, place, this.formula).map((own) => {
        const fitting = excuses.filter(
          ({ clause }) => !clause || (clause.keyword === own.keyword && clause.name === own.name),
        );
        return { ...own, formula: fitting.reduce((formula, { excuse }) => excuse(formula), own.formula) };
      });
    });
  }

  /** Excuses one clause of a place, or else all of them. */
  excuse(place: Place, clause: Clause | undefined, excuse: Excuse): void {
    const { logic } = this.#lowering;
    this.#excuses.set(place, [...(this.#excuses.get(place) ?? []), { clause, excuse }]);
    const affected = new Set([place]);
    for (const one of affected) {
      logic.budget.spend();
      this.#clauses.delete(one);
      this.#formulas.set(
        one,
        logic.lazy(() => logic.and(this.clauses(one).map(({ formula }) => formula))),
      );
      for (const parent of one.parents) affected.add(parent);
    }
  }
}
