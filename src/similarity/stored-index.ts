import type { Entries, KeyValueReader } from '../list/key-value.ts';
import type { DetailedList, WebList } from '../list/model.ts';
import { type Comparison, compare } from './compare.ts';
import type { CompareOptions } from './options.ts';
import { prepareList } from './prepare.ts';
import { problem } from './problems.ts';
import type { Statistics } from './statistics.ts';

export const MATCH_INDEX_VERSION: number = 1;

export interface IndexChange {
  slot: number;
  before?: WebList;
  after?: WebList;
}

export interface StoredSearchOptions<List> extends CompareOptions {
  limit: number;
  loadLists(slots: number[]): Promise<(List | undefined)[]>;
}

export interface StoredMatch<List> {
  slot: number;
  list: List;
  comparison: Comparison;
}

function keysOf(list: WebList | undefined): string[] {
  const words = list ? prepareList(list).lines.flatMap((line) => [...line]) : [];
  return [...new Set(words)].map((word) => `index:match:${word}`);
}

async function readPostings(reader: KeyValueReader, keys: string[]): Promise<Map<string, Set<number>>> {
  const entries = await reader.get(keys);
  return new Map(
    keys.map((key) => {
      const slots = entries[key] ?? [];
      if (!Array.isArray(slots)) throw problem('indexDamaged', { key });
      return [key, new Set<number>(slots)];
    }),
  );
}

/** The entries to write together with these changes. */
export async function planIndexUpdate(reader: KeyValueReader, changes: IndexChange[]): Promise<Entries> {
  const keys = new Set(changes.flatMap(({ before, after }) => [...keysOf(before), ...keysOf(after)]));
  const postings = await readPostings(reader, [...keys]);
  for (const { slot, before, after } of changes) {
    for (const key of keysOf(before)) postings.get(key)?.delete(slot);
    for (const key of keysOf(after)) postings.get(key)?.add(slot);
  }
  return Object.fromEntries([...postings].map(([key, slots]) => [key, slots.size ? [...slots].sort() : null]));
}

export async function readStatistics(_reader: KeyValueReader): Promise<Statistics> {
  return { lists: 0, counts: new Uint32Array(1) };
}

/** The saved lists closest to the query, best first, without the unrelated. */
export async function searchStored<List extends DetailedList>(
  reader: KeyValueReader,
  query: DetailedList,
  options: StoredSearchOptions<List>,
): Promise<StoredMatch<List>[]> {
  const votes = new Map<number, number>();
  for (const slots of (await readPostings(reader, keysOf(query))).values()) {
    for (const slot of slots) votes.set(slot, (votes.get(slot) ?? 0) + 1 / slots.size);
  }
  const best = [...votes].sort((x, y) => y[1] - x[1]).slice(0, 3 * options.limit);
  const lists = await options.loadLists(best.map(([slot]) => slot));
  return best
    .flatMap(([slot], place) => {
      const list = lists[place];
      return list ? [{ slot, list, comparison: compare(query, list, options) }] : [];
    })
    .filter(({ comparison }) => comparison.relation !== 'unrelated')
    .sort((x, y) => y.comparison.score - x.comparison.score)
    .slice(0, options.limit);
}
