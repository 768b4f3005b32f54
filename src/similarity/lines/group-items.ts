import type { LineProfile } from './profile.ts';

/** The places of the items that have each key. */
export function groupItems<Key>(
  items: readonly LineProfile[],
  keysOf: (item: LineProfile) => readonly Key[],
): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  items.forEach((item, line) => {
    const keys = keysOf(item);
    if (keys.length === 0) return;
    for (const key of keys) {
      const group = groups.get(key);
      if (group) group.push(line);
      else groups.set(key, [line]);
    }
  });
  return groups;
}
