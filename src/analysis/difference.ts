import { itemNames } from '../items/read-items.ts';
import type { DetailedList } from '../list/model.ts';
import type { Pair } from '../similarity/comparison.ts';
import { type PairOptions, resolveOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { prepareList } from '../similarity/prepare.ts';
import { rankAgreement, ranksOf } from './ranks.ts';

/** An item where one list has it. */
export interface Placing {
  /** The index of its line. */
  line: number;
  name: string;
  rank: number;
}

export interface Difference {
  /** In the first list's order, as are the lines of `onlyA`; `onlyB` is in the second's. */
  shared: { a: Placing; b: Placing; doubtful?: true }[];
  onlyA: Placing[];
  onlyB: Placing[];
  /** Spearman's rank correlation over the shared items, or `null` if they are too few to tell. */
  agreement: number | null;
}

export function placingsOf(list: DetailedList): Placing[] {
  const ranks = ranksOf(list.lines);
  return itemNames(list).map((name, line) => ({ line, name, rank: ranks[line] ?? line + 1 }));
}

/** Which items two lists share, and at which ranks, and which only one of them has. */
export function diffLists(a: DetailedList, b: DetailedList, { synonyms, corrections }: PairOptions = {}): Difference {
  const options = resolveOptions({ synonyms, corrections });
  return differenceOf(a, b, pairLines(prepareList(a, options), prepareList(b, options), options.corrections));
}

/** `diffLists` for two lists that are already paired. */
export function differenceOf(a: DetailedList, b: DetailedList, pairs: readonly Pair[]): Difference {
  const [inA, inB] = [placingsOf(a), placingsOf(b)];
  const shared = pairs.flatMap((pair) => {
    const [x, y] = [inA[pair.a], inB[pair.b]];
    return x && y ? [{ a: x, b: y, ...(pair.doubtful && { doubtful: pair.doubtful }) }] : [];
  });
  const paired = new Set(shared.flatMap((pair) => [pair.a, pair.b]));
  return {
    shared,
    onlyA: inA.filter((placing) => !paired.has(placing)),
    onlyB: inB.filter((placing) => !paired.has(placing)),
    agreement: rankAgreement(shared.map((pair) => [pair.a.rank, pair.b.rank])),
  };
}
