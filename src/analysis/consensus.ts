import type { DetailedList } from '../list/model.ts';
import type { Watch } from '../list/progress.ts';
import { choice, type PairOptions } from '../similarity/options.ts';
import { commonest } from '../text/tally.ts';
import { type Placing, placingsOf } from './difference.ts';
import { problem } from './problems.ts';
import { isRanked } from './ranks.ts';
import { repeatedLines } from './repeated-lines.ts';
import { findVoters } from './repeats.ts';
import { gatherItems, type Pairing, pairAll } from './shared-items.ts';

export const METHODS = ['borda', 'mentions'] as const;
export const KEEPS = ['union', 'intersection'] as const;
export const UNRANKED = ['pageOrder', 'tied'] as const;

export interface MergeOptions extends PairOptions {
  /** Borda count (the default), or the number of lists that mention an item. */
  method?: (typeof METHODS)[number];
  /** Every item (the default), or only those in every list that votes. */
  keep?: (typeof KEEPS)[number];
  /** How a list without ranks votes: by the order of its page (the default), or for all of its items alike. */
  unranked?: (typeof UNRANKED)[number];
  /** One for each list; 1 where absent. */
  weights?: readonly number[];
}

export interface MergedItem {
  name: string;
  score: number;
  /** Its rank in each list, `null` where the list lacks it. */
  ranks: (number | null)[];
  /** Its place in the consensus. Equal scores share one. */
  rank: number;
  /** How many voting lists hold it. */
  mentions: number;
  href?: string;
}

/** The slow half of a merge, which no choice of method or weight changes. */
export interface Alignment {
  pairings: Pairing[];
  /** For each item, where each list has it. */
  items: (Placing | undefined)[][];
}

export interface Consensus {
  items: MergedItem[];
  /** For each list, the place of the list that votes for it. */
  voters: number[];
}

export function alignLists(lists: readonly DetailedList[], options: MergeOptions & Watch = {}): Alignment {
  const pairings = pairAll(lists, options);
  const placings = lists.map(placingsOf);
  const items = gatherItems(lists, pairings).map((mentions) => {
    const row: (Placing | undefined)[] = lists.map(() => undefined);
    for (const { list, line } of mentions) row[list] = placings[list]?.[line];
    return row;
  });
  // What an unranked list says twice is no new item.
  const repeats = new Set(
    lists.flatMap((list, at) => {
      const own = placings[at] ?? [];
      const names = own.map(({ name }) => name);
      return isRanked(list.lines) ? [] : repeatedLines(list, names, options).map((line) => own[line]);
    }),
  );
  return { pairings, items: items.filter((row) => row.some((placing) => placing && !repeats.has(placing))) };
}

/** The spelling that most lists use; of equals, the shortest, which is the least likely to carry extras. */
function commonestName(row: readonly (Placing | undefined)[]): string {
  const names = row.flatMap((placing) => placing?.name ?? []);
  return commonest(names.sort((a, b) => a.length - b.length)) ?? '';
}

function checkedWeights(lists: readonly DetailedList[], { weights }: MergeOptions): number[] {
  return lists.map((_, at) => {
    const weight = weights?.[at] ?? 1;
    if (!Number.isFinite(weight) || weight < 0) throw problem('badWeight', { list: at + 1, value: String(weight) });
    return weight;
  });
}

// Sums of fractional weights that are equal on paper must tie.
const rounded = (score: number): number => Math.round(score * 1e9) / 1e9;

export function countVotes(
  lists: readonly DetailedList[],
  { pairings, items }: Alignment,
  options: MergeOptions = {},
): Consensus {
  const method = choice('method', options.method ?? 'borda', METHODS);
  const keep = choice('keep', options.keep ?? 'union', KEEPS);
  const unranked = choice('unranked', options.unranked ?? 'pageOrder', UNRANKED);
  const weights = checkedWeights(lists, options);
  const voters = findVoters(lists, pairings, weights);
  const voting = lists.flatMap(({ lines }, at) => {
    const middle = unranked === 'tied' && !isRanked(lines) ? (lines.length + 1) / 2 : undefined;
    return voters[at] === at && weights[at] ? [{ at, weight: weights[at], middle }] : [];
  });
  // First place is worth the same in every list: as many points as the lowest rank that any of them gives.
  const lowest = items.reduce(
    (most, row) => voting.reduce((low, { at }) => Math.max(low, row[at]?.rank ?? 0), most),
    1,
  );

  const counted = items
    .map((row) => {
      const votes = voting.flatMap(({ at, weight, middle }) =>
        row[at] ? [{ weight, rank: Math.max(1, middle ?? row[at].rank) }] : [],
      );
      const borda = rounded(votes.reduce((sum, { weight, rank }) => sum + weight * (lowest + 1 - rank), 0));
      const score = method === 'borda' ? borda : rounded(votes.reduce((sum, { weight }) => sum + weight, 0));
      return { row, score, borda, mentions: votes.length };
    })
    .filter(({ mentions }) => mentions > 0 && (keep === 'union' || mentions === voting.length))
    .sort((a, b) => b.score - a.score || b.borda - a.borda || b.mentions - a.mentions);

  const merged: MergedItem[] = [];
  for (const { row, score, mentions } of counted) {
    const above = merged.at(-1);
    const href = row.map((placing, at) => placing && lists[at]?.lines[placing.line]?.href).find(Boolean);
    merged.push({
      name: commonestName(row),
      score,
      ranks: row.map((placing) => placing?.rank ?? null),
      rank: above?.score === score ? above.rank : merged.length + 1,
      mentions,
      ...(href && { href }),
    });
  }
  return { items: merged, voters };
}

/** One ranking from many, best first. Copies and versions of one list vote once. */
export function mergeLists(lists: readonly DetailedList[], options: MergeOptions = {}): MergedItem[] {
  return countVotes(lists, alignLists(lists, options), options).items;
}
