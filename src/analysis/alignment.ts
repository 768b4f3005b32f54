import type { Amount } from '../items/item.ts';
import type { Placing } from './difference.ts';

/** An item's line in one of the merged lists. */
export interface ItemLine extends Placing {
  /** The place of its list. */
  list: number;
  /** As written, before any multiplier. */
  amount?: Amount;
  /** A further line of the item in its list, as the butter of a filling is. It counts in totals, and does not vote. */
  repeated?: true;
}

/** Two lines of two lists, `a` in the earlier, and how alike they are from 0 to 1. */
export interface LinePair {
  a: ItemLine;
  b: ItemLine;
  score: number;
}

export interface AlignedItem {
  /** In its best spelling. */
  name: string;
  /** In the order of the lists, each list's repeated lines last. */
  allLines: ItemLine[];
  /** The joins among them that the user should confirm. */
  doubtfulJoins: LinePair[];
}

/** The slow half of a merge, which no choice of method, weight or multiplier changes. Plain data. */
export interface Alignment {
  items: AlignedItem[];
  /** Near-identical names that stayed apart and that the user has not ruled on: a few, the likeliest first. */
  nearMisses: LinePair[];
  /** For each list, the places of its copies and versions, perhaps with its own. */
  copies: number[][];
  /** For each list, whether its order is a ranking. */
  ranked: boolean[];
  /** For each list, whether its order only follows the alphabet. Such a list votes for all of its items alike. */
  alphabetical: boolean[];
}
