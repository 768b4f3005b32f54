import type { DetailedList } from '../list/model.ts';
import { NamedLines } from '../similarity/corrections/named-lines.ts';
import { renamesByLine } from '../similarity/corrections/renames.ts';
import { commonest } from '../text/tally.ts';
import type { AlignedItem } from './alignment.ts';

/** The items under the names that the user gave them. Of several names for one item, most lines' wins. */
export function withRenames(items: AlignedItem[], lists: readonly DetailedList[]): AlignedItem[] {
  const renames = lists.map((list) => renamesByLine(new NamedLines(list)));
  if (renames.every(({ size }) => size === 0)) return items;
  return items.map((item) => {
    const name = commonest(item.allLines.flatMap(({ list, line }) => renames[list]?.get(line)?.at(-1)?.rename ?? []));
    return name === undefined ? item : { ...item, name };
  });
}
