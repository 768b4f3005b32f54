import { pageAddress } from '../list/address.ts';
import type { DetailedList } from '../list/model.ts';
import { ranksOf } from './ranks.ts';
import type { Pairing } from './shared-items.ts';

// Of the shorter list's items, for two lists under one title on one page to be one list at two times.
const SHARED_BY_VERSIONS = 0.5;

export function isRepeat(a: DetailedList, b: DetailedList, { pairs }: Pairing): boolean {
  if (a.id !== undefined && a.id === b.id) return true;
  const isSamePlace = a.link !== '' && pageAddress(a.link) === pageAddress(b.link) && a.title === b.title;
  if (isSamePlace && pairs.length >= SHARED_BY_VERSIONS * Math.min(a.lines.length, b.lines.length)) return true;
  if (pairs.length !== a.lines.length || pairs.length !== b.lines.length) return false;
  const [ranksA, ranksB] = [ranksOf(a.lines), ranksOf(b.lines)];
  return pairs.every((pair) => !pair.doubtful && ranksA[pair.a] === ranksB[pair.b]);
}

/**
 * For each list, the place of the list that votes for it: its own, unless it is a copy (the same items at the same
 * ranks) or an earlier version of another. A list without weight votes for no other.
 */
export function findVoters(
  lists: readonly DetailedList[],
  copies: readonly number[][],
  weights: readonly number[],
): number[] {
  const timeOf = (at: number): number => Date.parse(lists[at]?.savedAt ?? '') || 0;
  const newestFirst = [...lists.keys()].sort((a, b) => timeOf(b) - timeOf(a));
  const voters = [...lists.keys()];
  const chosen = new Set<number>();
  for (const at of newestFirst.filter((each) => weights[each] !== 0)) {
    const voter = copies[at]?.find((other) => chosen.has(other));
    if (voter === undefined) chosen.add(at);
    else voters[at] = voter;
  }
  return voters;
}
