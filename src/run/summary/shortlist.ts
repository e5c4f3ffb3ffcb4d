/** Keeps the first few of any number of items, by an order, in bounded memory. */
export class Shortlist<T> {
  /** How many items were added. */
  count = 0;
  readonly #limit: number;
  readonly #compare: (a: T, b: T) => number;
  #items: T[] = [];
  /** Once the list has been full, only an item before this one can enter. */
  #last: T | undefined;

  constructor(limit: number, compare: (a: T, b: T) => number) {
    this.#limit = limit;
    this.#compare = compare;
  }

  /** False if the item is already known not to be among the first. */
  add(item: T): boolean {
    this.count++;
    if (this.#last !== undefined && this.#compare(item, this.#last) >= 0) return false;
    if (this.#items.push(item) < this.#limit * 2) return true;
    this.#items = this.first();
    this.#last = this.#items.at(-1);
    return this.#items.includes(item);
  }

  first(): T[] {
    return this.#items.toSorted(this.#compare).slice(0, this.#limit);
  }
}
