import type { DetailedList, Stored } from '../list/model.ts';
import { comparerFor } from './compare.ts';
import type { Comparison } from './comparison.ts';
import { countedWords } from './context.ts';
import { type CompareOptions, checkLimit, needsFullScan, resolveOptions } from './options.ts';
import { pairLines } from './pair-lines.ts';
import { NO_SYNONYMS, type PreparedList, prepareOnce, prepareWith, readList } from './prepare.ts';
import { findCandidates, rankCandidates, readQuery } from './search/search.ts';
import { termsOf } from './search/terms.ts';
import { countList, emptyStatistics, type Statistics } from './statistics.ts';
import { readSynonyms } from './synonyms.ts';

/** A list's id and its comparison with the query. */
export type Match = Comparison & { id: string };

/** A line of an indexed list, counted from 0. */
export interface ItemPlace {
  id: string;
  line: number;
  /** Set where `compare` marks the pair so. */
  doubtful?: true;
}

export interface ListIndex {
  /** Pass these to `compare` to get the score that `search` gives. */
  readonly statistics: Statistics;
  /** The closest lists, best first; 10 unless told. The default profile leaves out the unrelated. */
  search(query: DetailedList, options?: { limit?: number }): Match[];
  /** For each line, every other list that has its item, in the collection's order: the pairs that `compare` makes. */
  findItems(list: DetailedList): ItemPlace[][];
}

const DEFAULT_LIMIT = 10;
// Prepared lines take a kilobyte or two each. Lists past this many lines are prepared whenever they are candidates.
const MAX_KEPT_LINES = 250_000;

function scan(lists: readonly Stored[], query: DetailedList, limit: number, options: CompareOptions): Match[] {
  const compareWith = comparerFor(query, options);
  return lists
    .map((list) => ({ id: list.id, ...compareWith(list) }))
    .sort((x, y) => y.score - x.score)
    .slice(0, limit);
}

/** An index of these lists, in memory. Do not change a list after handing it over. */
export function createIndex(collection: readonly Stored[], options: CompareOptions = {}): ListIndex {
  const lists = [...collection];
  const resolved = resolveOptions(options);
  const statistics = emptyStatistics();
  const synonyms = readSynonyms(resolved.synonyms);
  const kept: PreparedList[] = [];
  const preparedAt = (slot: number): PreparedList | undefined =>
    kept[slot] ?? (lists[slot] && prepareOnce(lists[slot], synonyms));

  function findItems(list: DetailedList): ItemPlace[][] {
    const query = prepareWith(list, synonyms);
    const places = list.lines.map((): ItemPlace[] => []);
    lists.forEach(({ id, deletedAt }: DetailedList & Stored, slot) => {
      const other = id !== list.id && deletedAt === undefined && preparedAt(slot);
      for (const { a, b, doubtful } of other ? pairLines(query, other, resolved.corrections) : []) {
        places[a]?.push({ id, line: b, ...(doubtful && { doubtful }) });
      }
    });
    return places;
  }

  if (needsFullScan(options)) {
    return {
      statistics,
      search: (query, { limit = DEFAULT_LIMIT } = {}) => scan(lists, query, checkLimit(limit), resolved),
      findItems,
    };
  }

  const postings = new Map<number, number[]>();
  let lines = 0;
  lists.forEach((list, slot) => {
    const read = readList(list, NO_SYNONYMS);
    countList(statistics, countedWords(read.context), 1);
    for (const [term, value] of termsOf(read))
      if (!postings.get(term)?.push(slot, value)) postings.set(term, [slot, value]);
    lines += list.lines.length;
    if (lines <= MAX_KEPT_LINES) kept.push(prepareWith(list, synonyms, synonyms.size === 0 ? read : undefined));
  });
  resolved.statistics ??= statistics;

  return {
    statistics: resolved.statistics,
    findItems,
    search(list, { limit = DEFAULT_LIMIT } = {}) {
      const query = readQuery(list, resolved, synonyms);
      const candidates = findCandidates(
        query,
        (term) => postings.get(term) ?? [],
        lists.length,
        checkLimit(limit),
        resolved,
      );
      return rankCandidates(query, candidates, preparedAt, limit, resolved).map(({ slot, comparison }) => ({
        id: lists[slot]?.id ?? '',
        ...comparison,
      }));
    },
  };
}
