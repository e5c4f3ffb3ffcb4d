import { cached } from "../../../common/maps.ts";
import type { Budget } from "../budget.ts";

/** A Boolean combination of atoms. Within one algebra, terms that are built alike are the same object. */
export type Term<Atom> = { id: number; negation?: Term<Atom> } & (
  | { kind: "and"; parts: Term<Atom>[] }
  | { kind: "not"; of: Term<Atom> }
  | { kind: "lazy"; expand(): Term<Atom> }
  | Atom
);

/** Builds terms from `and` and `not`, and simplifies what is plain to see. */
export class Algebra<Atom extends { kind: string }> {
  readonly budget: Budget;
  readonly always: Term<Atom>;
  readonly never: Term<Atom>;
  readonly #terms = new Map<string, Term<Atom>>();
  #count = 0;

  constructor(budget: Budget) {
    this.budget = budget;
    this.always = this.#create({ kind: "and", parts: [] });
    this.never = this.not(this.always);
  }

  /** The one term for an atom. `key` must tell it from every other atom of its kind. */
  atom(key: string | number, atom: Atom): Term<Atom> {
    return cached(this.#terms, `${atom.kind} ${key}`, () => this.#create(atom));
  }

  /** A term that is built when it is first looked into, so that it may contain itself. */
  lazy(build: () => Term<Atom>): Term<Atom> {
    let built: Term<Atom> | undefined;
    return this.#create({ kind: "lazy", expand: () => (built ??= build()) });
  }

  not(term: Term<Atom>): Term<Atom> {
    term.negation ??= this.#create({ kind: "not", of: term, negation: term });
    return term.negation;
  }

  and(terms: Term<Atom>[]): Term<Atom> {
    const unique = new Set<Term<Atom>>();
    for (const term of terms) {
      if (term === this.never) return term;
      if (term.kind !== "and") unique.add(term);
      else for (const part of (term as { parts: Term<Atom>[] }).parts) unique.add(part);
    }
    const parts = [...unique];
    if (parts.length < 2) return parts[0] ?? this.always;
    this.budget.spend(parts.length);
    if (parts.some(({ negation }) => negation && unique.has(negation))) return this.never;
    const key = Uint32Array.from(parts, ({ id }) => id).sort();
    return cached(this.#terms, key.join(), () => this.#create({ kind: "and", parts }));
  }

  or(terms: Term<Atom>[]): Term<Atom> {
    return this.not(this.and(terms.map((term) => this.not(term))));
  }

  implies(condition: Term<Atom>, consequence: Term<Atom>): Term<Atom> {
    return this.or([this.not(condition), consequence]);
  }

  #create(fields: object): Term<Atom> {
    return { id: this.#count++, negation: undefined, ...fields } as Term<Atom>;
  }
}
