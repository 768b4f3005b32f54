import { readItems } from '../items/read-items.ts';
import type { DetailedList } from '../list/model.ts';
import type { Watch } from '../list/progress.ts';
import type { PairOptions } from '../similarity/options.ts';
import type { AlignedItem, Alignment, ItemLine, LinePair } from './alignment.ts';
import { bestSpelling } from './best-spelling.ts';
import { findNearMisses } from './near-misses.ts';
import { isRanked, ranksOf } from './ranks.ts';
import { repeatedLines } from './repeated-lines.ts';
import { isRepeat } from './repeats.ts';
import { gatherItems, pairAll } from './shared-items.ts';

function itemLinesOf(source: DetailedList, list: number): ItemLine[] {
  const ranks = ranksOf(source.lines);
  return readItems(source).map(({ name, amount }, line) => ({
    list,
    line,
    name,
    rank: ranks[line] ?? line + 1,
    ...(amount && { amount }),
  }));
}

/** Gathers the lines of any number of lists into items. */
export function alignLists(lists: readonly DetailedList[], options: PairOptions & Watch = {}): Alignment {
  const pairings = pairAll(lists, options);
  const lines = lists.map(itemLinesOf);
  const groups = gatherItems(lists, pairings).map((group) =>
    group.flatMap(({ list, line }) => lines[list]?.[line] ?? []),
  );
  const groupOf = new Map(groups.flatMap((group) => group.map((line) => [line, group] as const)));
  const twinOf = new Map<ItemLine, ItemLine>();
  const hasAmounts = (list: number): boolean => lines[list]?.some(({ amount }) => amount) ?? false;
  lists.forEach((list, at) => {
    const own = lines[at] ?? [];
    if (isRanked(list.lines) && !hasAmounts(at)) return;
    const names = own.map(({ name }) => name);
    for (const [later, first] of repeatedLines(list, names, options)) {
      const [x, y] = [own[later], own[first]];
      if (x && y) twinOf.set(x, y).set(y, twinOf.get(y) ?? x);
    }
  });
  for (const group of groups.toReversed()) {
    const [home, ...others] = group.map((line) => groupOf.get(twinOf.get(line) ?? line));
    if (!home || home === group || others.some((other) => other !== home)) continue;
    for (const line of group.splice(0)) {
      home.push(Object.assign(line, { repeated: true }));
      groupOf.set(line, home);
    }
  }
  const doubts = new Map<ItemLine[], LinePair[]>();
  const parted = new Map<ItemLine, ItemLine[]>();
  const copies = lists.map((): number[] => []);
  for (const pairing of pairings) {
    const [first, second] = [lists[pairing.a], lists[pairing.b]];
    if (first && second && !hasAmounts(pairing.a) && isRepeat(first, second, pairing)) {
      copies[pairing.a]?.push(pairing.b);
      copies[pairing.b]?.push(pairing.a);
    }
    for (const pair of pairing.pairs.filter(({ doubtful }) => doubtful)) {
      const [a, b] = [lines[pairing.a]?.[pair.a], lines[pairing.b]?.[pair.b]];
      const group = a && groupOf.get(a);
      if (!a || !b || !group || group !== groupOf.get(b)) continue;
      doubts.set(group, [...(doubts.get(group) ?? []), { a, b, score: pair.score }]);
    }
    for (const { linesA, linesB } of pairing.rulings ?? []) {
      const others = linesB.flatMap((line) => lines[pairing.b]?.[line] ?? []);
      for (const a of linesA.flatMap((line) => lines[pairing.a]?.[line] ?? [])) {
        parted.set(a, [...(parted.get(a) ?? []), ...others]);
      }
    }
  }
  const items = groups
    .filter(({ length }) => length > 0)
    .map((group): AlignedItem => {
      const allLines = group.toSorted((x, y) => x.list - y.list);
      return { name: bestSpelling(allLines.map(({ name }) => name)), allLines, doubtfulJoins: doubts.get(group) ?? [] };
    });
  const parts = (xs: readonly ItemLine[], ys: readonly ItemLine[]): boolean =>
    xs.some((x) => parted.get(x)?.some((y) => ys.includes(y)));
  const nearMisses = findNearMisses(items, (xs, ys) => parts(xs, ys) || parts(ys, xs));
  return { items, nearMisses, copies, ranked: lists.map((list) => isRanked(list.lines)) };
}
