// Indexed loops: detection runs once on a page, before the engine has optimised iterators away.
export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (let at = 0; at < items.length; at++) total += value(items[at] as T);
  return total;
}

/** 0 for no items. */
export function mean<T>(items: readonly T[], value: (item: T) => number): number {
  return items.length === 0 ? 0 : sum(items, value) / items.length;
}

/** The share of items that pass `test`, from 0 to 1; 0 for no items. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  let passed = 0;
  for (let at = 0; at < items.length; at++) if (test(items[at] as T)) passed++;
  return passed / (items.length || 1);
}

/** Shares at which a quality of the rows is said to be the list's. */
export const MOST = 0.5;
export const NEARLY_ALL = 0.8;

/** The first of the items with the highest value. */
export function best<T>(items: Iterable<T>, value: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const current = value(item);
    if (!(current > highest)) continue;
    found = item;
    highest = current;
  }
  return found;
}

/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The distinct items, the most frequent first. Equals keep their order. */
export function byFrequency<T>(items: Iterable<T>): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

/** The first of the most frequent items. */
export function commonest<T>(items: Iterable<T>): T | undefined {
  return byFrequency(items)[0];
}

/** Computes once for each key. */
export function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, compute(key)).get(key) as Value);
}

/** At most `count` items, evenly spread. */
export function sample<T>(items: readonly T[], count: number): T[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, index) => index % step === 0);
}
