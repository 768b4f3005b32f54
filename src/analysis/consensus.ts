import type { Amount } from '../items/item.ts';
import type { DetailedList } from '../list/model.ts';
import { choice, type PairOptions } from '../similarity/options.ts';
import { sum } from '../text/tally.ts';
import { alignLists } from './align-lists.ts';
import type { AlignedItem, Alignment } from './alignment.ts';
import { problem } from './problems.ts';
import { findVoters } from './repeats.ts';
import { addAmounts, multiplied } from './totals.ts';

export type { Alignment };
export { alignLists };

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
  /** How many times each list's amounts count in the totals; 1 where absent. A list at 0 is left out of the merge. */
  multipliers?: readonly number[];
}

export interface MergedItem extends AlignedItem {
  score: number;
  /** Its rank in each list, `null` where the list lacks it. */
  ranks: (number | null)[];
  /** The index of its line in each list, `null` where the list lacks it. */
  lines: (number | null)[];
  /** One for each kind of measure, over all its lines in the lists that take part. */
  totals: Amount[];
  /** Its place in the consensus. Equal scores share one. */
  rank: number;
  /** How many voting lists hold it. */
  mentions: number;
  href?: string;
}

export interface Consensus {
  items: MergedItem[];
  /** For each list, the place of the list that votes for it. */
  voters: number[];
  /** How many lists vote: the 25 of "in 17 of 25 lists". */
  voting: number;
  /** For each list, whether it is one of those. */
  votes: boolean[];
}

function checked(
  lists: readonly DetailedList[],
  given: readonly number[] = [],
  code: 'badWeight' | 'badMultiplier',
): number[] {
  return lists.map((_, at) => {
    const value = given[at] ?? 1;
    if (!Number.isFinite(value) || value < 0) throw problem(code, { list: at + 1, value: String(value) });
    return value;
  });
}

// Sums of fractional weights that are equal on paper must tie.
const rounded = (score: number): number => Math.round(score * 1e9) / 1e9;

type Tally = Omit<MergedItem, 'ranks' | 'lines'>;

/** `ranks` and `lines` are filled when first read: a slot for each list in each item would grow with their product. */
function withColumns(tally: Tally, listCount: number): MergedItem {
  const column = (field: 'rank' | 'line'): (number | null)[] => {
    const values = new Array<number | null>(listCount).fill(null);
    for (const line of tally.allLines) if (!line.repeated) values[line.list] = line[field];
    return values;
  };
  let ranks: MergedItem['ranks'] | undefined;
  let lines: MergedItem['lines'] | undefined;
  return {
    ...tally,
    get ranks() {
      ranks ??= column('rank');
      return ranks;
    },
    set ranks(values) {
      ranks = values;
    },
    get lines() {
      lines ??= column('line');
      return lines;
    },
    set lines(values) {
      lines = values;
    },
  };
}

export function countVotes(
  lists: readonly DetailedList[],
  { items, copies, ranked, alphabetical }: Alignment,
  options: MergeOptions = {},
): Consensus {
  const method = choice('method', options.method ?? 'borda', METHODS);
  const keep = choice('keep', options.keep ?? 'union', KEEPS);
  const unranked = choice('unranked', options.unranked ?? 'pageOrder', UNRANKED);
  const multipliers = checked(lists, options.multipliers, 'badMultiplier');
  const weights = checked(lists, options.weights, 'badWeight').map((weight, at) =>
    lists[at]?.deletedAt || multipliers[at] === 0 ? 0 : weight,
  );
  const voters = findVoters(lists, copies, weights);
  const ballots = lists.map(({ lines }, at) => {
    const middle = alphabetical[at] || (unranked === 'tied' && !ranked[at]) ? (lines.length + 1) / 2 : undefined;
    return voters[at] === at && weights[at] ? { weight: weights[at], middle } : undefined;
  });
  const voting = ballots.filter(Boolean).length;
  // First place is worth the same in every list: as many points as the lowest rank that any of them gives.
  let lowest = 1;
  for (const { allLines } of items) {
    for (const { list, rank, repeated } of allLines) if (ballots[list] && !repeated) lowest = Math.max(lowest, rank);
  }

  const counted = items
    .map((item) => {
      const votes = item.allLines.flatMap(({ list, rank, repeated }) => {
        const ballot = ballots[list];
        return ballot && !repeated ? { weight: ballot.weight, rank: Math.max(1, ballot.middle ?? rank) } : [];
      });
      const borda = rounded(sum(votes, ({ weight, rank }) => weight * (lowest + 1 - rank)));
      const score = method === 'borda' ? borda : rounded(sum(votes, ({ weight }) => weight));
      return { item, score, borda, mentions: votes.length };
    })
    .filter(({ mentions }) => mentions > 0 && (keep === 'union' || mentions === voting))
    .sort((a, b) => b.score - a.score || b.borda - a.borda || b.mentions - a.mentions);

  const merged: MergedItem[] = [];
  for (const { item, score, mentions } of counted) {
    const above = merged.at(-1);
    const rank = above?.score === score ? above.rank : merged.length + 1;
    const present = item.allLines.filter(({ list }) => weights[list]);
    const href = present.map(({ list, line }) => lists[list]?.lines[line]?.href).find(Boolean);
    const totals = addAmounts(
      present.flatMap(({ list, amount }) => (amount ? multiplied(amount, multipliers[list] ?? 1) : [])),
    );
    merged.push(withColumns({ ...item, score, rank, mentions, totals, ...(href && { href }) }, lists.length));
  }
  return { items: merged, voters, voting, votes: ballots.map(Boolean) };
}

/** One ranking from many, best first. Copies and versions of one list vote once. */
export function mergeLists(lists: readonly DetailedList[], options: MergeOptions = {}): MergedItem[] {
  return countVotes(lists, alignLists(lists, options), options).items;
}
