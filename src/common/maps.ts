/** Gets the entry of a cache, and makes it first if there is none. */
export function cached<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

export type Group<Item> = [Item, ...Item[]];

/** The items by key, in their order. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Group<Item>> {
  const groups = new Map<string, Item[]>();
  for (const item of items) cached<string, Item[]>(groups, keyOf(item), () => []).push(item);
  return groups as Map<string, Group<Item>>;
}

/** The same for a key of several parts, which are compared as JSON. */
export function groupsOf<Item>(items: Iterable<Item>, partsOf: (item: Item) => unknown[]): Group<Item>[] {
  return [...groupBy(items, (item) => JSON.stringify(partsOf(item))).values()];
}
