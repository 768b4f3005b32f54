import { nameKeyOf } from '../list/corrections.ts';
import type { KeyValueReader } from '../list/key-value.ts';
import type { DetailedList } from '../list/model.ts';
import { NamedLines } from '../similarity/corrections/named-lines.ts';
import type { PairOptions } from '../similarity/options.ts';
import { findItems } from '../storage/items.ts';
import { best } from '../text/tally.ts';

// Lists with the very name are tried first, so one of these has it if any does.
const HITS_TRIED_FOR_NAME = 4;

/** A line of a list. An item is known by one, since the verdict on two lines depends on their lists. */
export interface ListedLine {
  list: DetailedList;
  line: number;
}

/** The line that an address means: the one at `line` while it has the name, or else the nearest that does. */
export function locateLine(list: DetailedList, name: string, line = 0): number | undefined {
  const named = new NamedLines(list);
  // A very long list's links carry the name's whole cell.
  if (named.names[line] === name || list.lines[line]?.elements.includes(name)) return line;
  const namesakes = named.withName(name);
  const inCell = (): number[] => list.lines.flatMap(({ elements }, at) => (elements.includes(name) ? at : []));
  return best(namesakes.length > 0 ? namesakes : inCell(), (at) => -Math.abs(at - line));
}

export function nameAlone(name: string): ListedLine {
  return { list: { link: '', pageTitle: '', paragraph: '', title: '', lines: [{ elements: [name] }] }, line: 0 };
}

/** A saved line of this very name, if there is one. */
export async function findNamesake(
  reader: KeyValueReader,
  name: string,
  options: PairOptions,
): Promise<ListedLine | undefined> {
  const [finds] = await findItems(reader, { list: nameAlone(name).list, options, enough: HITS_TRIED_FOR_NAME });
  const hit = finds?.hits.find(
    ({ list, line }) => nameKeyOf(new NamedLines(list).names[line] ?? '') === nameKeyOf(name),
  );
  return hit && { list: hit.list, line: hit.line };
}
