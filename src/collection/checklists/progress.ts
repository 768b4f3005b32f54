import { isTicked, readTickable } from '../../analysis/ticks.ts';
import type { Item } from '../../items/item.ts';
import { readItems } from '../../items/read-items.ts';
import { columnSample } from '../../list/column-sample.ts';
import { type DetailedList, lineText, type SavedList } from '../../list/model.ts';
import type { PairOptions } from '../../similarity/options.ts';
import { prepareList } from '../../similarity/prepare.ts';
import { share } from '../../text/tally.ts';

/** The checklist's line that ticks a line, or may. */
export interface ShownTick {
  doubtful: boolean;
  /** Its `lineText`, by which an answer names it. */
  text: string;
  /** Its item's name and year, if it is doubtful. */
  name?: string;
}

/** How a list stands in one checklist. */
export interface ChecklistProgress {
  id: string;
  /** By line. */
  ticks: (ShownTick | undefined)[];
  ticked: number;
}

export interface ProgressReport {
  /** The checklist that fits the list comes first. */
  checklists: ChecklistProgress[];
  /** For each line, its item's name and the first line about that item. */
  names: string[];
  firstLines: number[];
}

const withYear = ({ name, year }: Item): string => (year ? `${name} (${year})` : name);

/** Enough to tell films, which have capitals and years, from food. */
function lookOf(items: readonly Item[]): [number, number] {
  return [share(items, ({ name }) => /^\p{Ll}/u.test(name)), share(items, ({ year }) => year)];
}

/** The checklist that ticks most fits best. Of those that tick nothing, it is the one whose items look most alike. */
export function reportProgress(
  list: DetailedList,
  checklists: readonly SavedList[],
  options: PairOptions,
): ProgressReport {
  const tickable = readTickable(list, options);
  const { items } = tickable;
  const [lowerCase, years] = lookOf(items);
  const ranked = checklists.map((checklist) => {
    const found = tickable.ticksIn(prepareList(checklist, options));
    const theirs = found.some((tick) => tick?.doubtful) ? readItems(checklist) : [];
    const ticks = found.map((tick) => {
      const [line, item] = [checklist.lines[tick?.line ?? -1], theirs[tick?.line ?? -1]];
      return tick && line && { doubtful: tick.doubtful, text: lineText(line), name: item && withYear(item) };
    });
    const look = checklists.length > 1 ? lookOf(readItems(columnSample(checklist))) : lookOf([]);
    return {
      progress: { id: checklist.id, ticks, ticked: found.filter(isTicked).length },
      unlikeness: Math.round(Math.abs(look[0] - lowerCase) + Math.abs(look[1] - years) / 2),
      usedAt: Date.parse(checklist.editedAt ?? checklist.savedAt),
    };
  });
  ranked.sort((a, b) => b.progress.ticked - a.progress.ticked || a.unlikeness - b.unlikeness || b.usedAt - a.usedAt);
  return {
    checklists: ranked.map(({ progress }) => progress),
    names: items.map(({ name }) => name),
    firstLines: tickable.firstLines,
  };
}
