import { share } from '../../text/tally.ts';
import { isCounting, type Ranked, splitNumber, splitRank } from '../rank.ts';

// "1 egg, 2 pears, 3 figs" count up by chance; longer runs do not.
const SHORTEST_BARE_COUNT = 5;
// An advert or an honourable mention may have no rank.
const MOST_ROWS = 0.7;

/** The ranks written at the start of `texts`, one text a row; undefined unless the rows as a whole are ranked. */
export function writtenRanks(texts: string[], areTitles: boolean): Ranked[] | undefined {
  const marked = texts.map(splitRank);
  // A bracketed number on its own is more often a count, of reviews or replies, unless it does count up.
  const areCounts =
    texts.some((text) => /^\(\d+\)$/.test(text)) && !isCounting(marked.flatMap(({ rank }) => rank ?? []));
  if (areCounts) return undefined;
  if (marked.every(({ rank }) => rank !== undefined)) return marked;
  const bare = texts.map(splitNumber);
  const numbers = bare.flatMap(({ rank }) => rank ?? []);
  const standAlone = bare.every(({ rank, text }) => rank === undefined || text === '');
  // No amount is written "01", "1st" or "I.", but "1st Avenue" and "2nd Avenue" need their numbers.
  const areOrdinals =
    !texts.some((text) => /^[1-9]\d*\s/.test(text)) && new Set(bare.map(({ text }) => text)).size === texts.length;
  const isBelievable = areTitles || areOrdinals || standAlone || numbers.length >= SHORTEST_BARE_COUNT;
  if (isBelievable && numbers.length >= MOST_ROWS * texts.length && isCounting(numbers)) return bare;
  return share(marked, ({ rank }) => rank !== undefined) >= MOST_ROWS ? marked : undefined;
}
