import { isTicked, type Tickable } from '../../analysis/ticks.ts';
import type { Item } from '../../items/item.ts';
import { readItems } from '../../items/read-items.ts';
import { nameKeyOf } from '../../list/corrections.ts';
import type { DetailedList } from '../../list/model.ts';
import { narrowed, type PreparedList } from '../../similarity/prepare.ts';

/** A line of the list that the user ticks or unticks. */
export interface Target {
  tickable: Tickable;
  line: number;
}

const mayBeOneItem = (a: Item | undefined, b: Item | undefined): boolean =>
  nameKeyOf(a?.name ?? '') === nameKeyOf(b?.name ?? '') && (!a?.year || !b?.year || a.year === b.year);

/**
 * The checklist's line that ticks the target, and then its repeats, as a history has a film that was seen twice.
 * The verdict pairs one to one, so it is asked again without each line that it has given. Only namesakes are tried,
 * and a doubtful one only if the first was doubtful too: these lines may be about to be deleted.
 */
export function linesOfItem({ tickable, line }: Target, checklist: DetailedList, prepared: PreparedList): number[] {
  const ticks = tickable.ticksIn(prepared);
  const first = ticks[line];
  if (!first) return [];
  const items = readItems(checklist);
  const ofOthers = new Set(ticks.flatMap((tick) => (tick && tick.line !== first.line ? tick.line : [])));
  const ofSameItem = (place: number): boolean => mayBeOneItem(items[place], items[first.line]);
  const found = [first.line];
  for (const place of checklist.lines.keys()) {
    if (place === first.line || ofOthers.has(place) || !ofSameItem(place)) continue;
    const tick = tickable.ticksIn(narrowed(prepared, (each) => each === place || ofOthers.has(each)))[line];
    if (tick?.line === place && (isTicked(tick) || first.doubtful)) found.push(place);
  }
  return found;
}
