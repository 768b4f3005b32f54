import type { Item } from '../items/item.ts';
import { readItems } from '../items/read-items.ts';
import type { DetailedList } from '../list/model.ts';
import type { PairOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { type PreparedList, prepareList } from '../similarity/prepare.ts';
import { repeatedLines } from './repeated-lines.ts';

/** What a checklist says of a line that it has. */
export interface Tick {
  /** The item's line in the checklist. */
  line: number;
  /** It may be another item. A doubtful tick counts for nothing until the user confirms it. */
  doubtful: boolean;
}

/** By line. */
export type Ticks = (Tick | undefined)[];

/** A list, read once for any number of checklists. */
export interface Tickable {
  list: DetailedList;
  items: Item[];
  /** For each line, the first line about its item. A recipe's two lines of butter are ticked together. */
  firstLines: number[];
  ticksIn(checklist: PreparedList): Ticks;
}

export const isTicked = (tick: Tick | undefined): boolean => tick !== undefined && !tick.doubtful;

/** Lines of two years keep a box each, however alike they are: they may be a film and its remake. */
function firstLinesOf(list: DetailedList, items: readonly Item[], options: PairOptions): number[] {
  const repeated = repeatedLines(
    list,
    items.map(({ name }) => name),
    options,
  );
  const firsts = new Map<string, number>();
  return items.map(({ year }, line) => {
    const key = `${repeated.get(line) ?? line} ${year}`;
    if (!firsts.has(key)) firsts.set(key, line);
    return firsts.get(key) ?? line;
  });
}

export function readTickable(list: DetailedList, options: PairOptions): Tickable {
  let prepared: PreparedList | undefined;
  const items = readItems(list);
  const firstLines = firstLinesOf(list, items, options);
  function ticksIn(checklist: PreparedList): Ticks {
    prepared ??= prepareList(list, options);
    const ofItem = new Map<number | undefined, Tick>();
    for (const { a, b, doubtful = false } of pairLines(prepared, checklist, options.corrections)) {
      if (!isTicked(ofItem.get(firstLines[a]))) ofItem.set(firstLines[a], { line: b, doubtful });
    }
    return firstLines.map((first) => ofItem.get(first));
  }
  return { list, items, firstLines, ticksIn };
}

/** For each line of `list`, its tick in `checklist`, if it has one. */
export function findTicks(list: DetailedList, checklist: DetailedList, options: PairOptions): Ticks {
  return readTickable(list, options).ticksIn(prepareList(checklist, options));
}
