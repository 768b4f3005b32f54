import { pageAddress } from '../list/address.ts';
import type { DetailedList } from '../list/model.ts';
import { groupBy, MOST, share } from '../text/tally.ts';
import type { AlignedItem, ItemLine } from './alignment.ts';

// Of the shorter list's items, for two lists under one title on one page to be one list at two times.
const SHARED_BY_VERSIONS = 0.5;
// The newest version votes, so a list is checked against this many of the newest from its page.
const NEWEST_TRIED = 8;

export const givesAmounts = (lines: readonly ItemLine[]): boolean => share(lines, ({ amount }) => amount) >= MOST;

function newestFirst(lists: readonly DetailedList[]): number[] {
  const times = lists.map(({ savedAt = '' }) => Date.parse(savedAt) || 0);
  return [...lists.keys()].sort((a, b) => (times[b] ?? 0) - (times[a] ?? 0));
}

/** For each list, those that have its items at its ranks and in its amounts, with none of them in doubt. */
function findEquals(lines: readonly ItemLine[][], items: readonly AlignedItem[]): number[][] {
  const entries = lines.map((): string[] => []);
  items.forEach(({ allLines, doubtfulJoins }, item) => {
    for (const { list, rank, amount, name } of allLines) {
      entries[list]?.push([item, rank, amount && Object.values(amount), doubtfulJoins.length > 0 && name].join());
    }
  });
  const contents = entries.map((own) => own.join(';'));
  const equals = groupBy(lines.keys(), (at) => contents[at]);
  return contents.map((content) => equals.get(content) ?? []);
}

/**
 * For each list, the places of its copies and later versions, perhaps with its own. Two recipes of one page share
 * their staples, so lists of amounts are never taken for versions.
 */
export function findCopies(
  lists: readonly DetailedList[],
  lines: readonly ItemLine[][],
  items: readonly AlignedItem[],
): number[][] {
  const held = lists.map(() => new Set<AlignedItem>());
  for (const item of items) for (const { list } of item.allLines) held[list]?.add(item);
  const areVersions = (a: number, b: number): boolean => {
    const [own = new Set(), theirs = new Set()] = [held[a], held[b]];
    const shared = [...own].filter((item) => theirs.has(item)).length;
    return shared >= SHARED_BY_VERSIONS * Math.min(own.size, theirs.size);
  };
  const places = lists.map(({ link, title }, at) =>
    link === '' || givesAmounts(lines[at] ?? []) ? at : `${pageAddress(link)} ${title}`,
  );
  const byPlace = groupBy(newestFirst(lists), (at) => places[at]);
  const byId = groupBy(lists.keys(), (at) => lists[at]?.id ?? at);
  return findEquals(lines, items).map((equals, at) => {
    const newest = byPlace.get(places[at])?.slice(0, NEWEST_TRIED) ?? [];
    const others = [
      ...(byId.get(lists[at]?.id ?? at) ?? []).filter((other) => other !== at),
      ...newest.filter((other) => other !== at && areVersions(at, other)),
    ];
    return others.length > 0 ? [...others, ...equals] : equals;
  });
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
  const voters = [...lists.keys()];
  const chosen = new Set<number>();
  for (const at of newestFirst(lists).filter((each) => weights[each] !== 0)) {
    const voter = copies[at]?.find((other) => chosen.has(other));
    if (voter === undefined) chosen.add(at);
    else voters[at] = voter;
  }
  return voters;
}
