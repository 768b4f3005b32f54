import type { DetailedList } from '../list/model.ts';
import type { PairOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { prepareList } from '../similarity/prepare.ts';

/** What a checklist says of a line that it has. */
export interface Tick {
  /** The item's line in the checklist. */
  line: number;
  /** It may be another item. A doubtful tick counts for nothing until the user confirms it. */
  doubtful: boolean;
}

export const isTicked = (tick: Tick | undefined): boolean => tick !== undefined && !tick.doubtful;

/** For each line of `list`, its tick in `checklist`, if it has one. */
export function findTicks(list: DetailedList, checklist: DetailedList, options: PairOptions): (Tick | undefined)[] {
  const ticks: (Tick | undefined)[] = list.lines.map(() => undefined);
  const pairs = pairLines(prepareList(list, options), prepareList(checklist, options), options.corrections);
  for (const { a, b, doubtful = false } of pairs) ticks[a] = { line: b, doubtful };
  return ticks;
}
