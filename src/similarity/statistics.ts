/**
 * How many of a collection's lists have each word in their titles, link or paragraph, as a count-min sketch:
 * its size is fixed however many words there are, and removing a list undoes adding it exactly. Plain data.
 */
export interface Statistics {
  lists: number;
  counts: Uint32Array;
}

// Two rows of this many. At 100,000 lists, collisions still leave a rare word near `RAREST_SHARE`.
const ROW = 4096;
// A small collection says little about a word: five recipes do not make "cake" a common one.
const PRIOR_LISTS = 20;
// Rarer words weigh no more than this one, or an id in a link would drown the words around it.
const RAREST_SHARE = 0.01;
const RAREST_COUNT = 2;
const IDF_POWER = 1.3;

const firstCell = (word: number): number => word % ROW;
const secondCell = (word: number): number => ROW + ((word >>> 15) % ROW);

export function emptyStatistics(): Statistics {
  return { lists: 0, counts: new Uint32Array(2 * ROW) };
}

/** Counts a list, given its distinct words, in (1) or out (-1). */
export function countList(statistics: Statistics, words: Iterable<number>, change: 1 | -1): void {
  const { counts } = statistics;
  statistics.lists += change;
  for (const word of words) {
    for (const cell of [firstCell(word), secondCell(word)]) counts[cell] = (counts[cell] ?? 0) + change;
  }
}

/** A word's inverse document frequency, above 0 and scaled to 1 for the rarest. Without statistics, always 1. */
export function wordWeight(word: number, statistics: Statistics | undefined): number {
  if (!statistics) return 1;
  const { lists, counts } = statistics;
  const count = Math.min(counts[firstCell(word)] ?? 0, counts[secondCell(word)] ?? 0, lists);
  const rarest = Math.max(RAREST_COUNT, RAREST_SHARE * lists);
  const total = lists + PRIOR_LISTS;
  return count <= rarest ? 1 : (Math.log(total / count) / Math.log(total / rarest)) ** IDF_POWER;
}
