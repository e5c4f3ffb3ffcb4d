type Key = string | number;

/** Where a parsed text had a whole number that was written with a fraction or an exponent. */
export class Floats {
  /** Most containers have one at most, and a set for each would take several times their own memory. */
  readonly #keys = new Map<object, Key | Set<Key>>();

  add(container: object, key: Key): void {
    const known = this.#keys.get(container);
    if (known instanceof Set) known.add(key);
    else this.#keys.set(container, known === undefined ? key : new Set([known, key]));
  }

  has(container: object, key: Key): boolean {
    const known = this.#keys.get(container);
    return known instanceof Set ? known.has(key) : known === key;
  }

  delete(container: object, key: Key): void {
    const known = this.#keys.get(container);
    if (known instanceof Set) known.delete(key);
    else if (known === key) this.#keys.delete(container);
  }
}
