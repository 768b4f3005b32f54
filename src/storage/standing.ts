import { withKeptRoles } from '../analysis/kept-columns.ts';
import { areSameLines, findEarlierVersion, isPart, isUnchanged } from '../analysis/versions.ts';
import { type Capture, typedName } from '../list/capture.ts';
import type { KeyValueReader } from '../list/key-value.ts';
import type { DetailedList, WebList } from '../list/model.ts';
import { findByPage } from './indexes/lookups.ts';
import type { Entry } from './records.ts';
import { pairOptionsOf, readSettings } from './settings.ts';

/** How a list on a page stands to the collection. An `unchanged` one may have been edited since it was saved. */
export type Standing = { kind: 'new' } | { kind: 'unchanged' | 'changed'; entry: Entry };

/** The saved list that has the capture's lines, or had them before the user's edits. Its name decides among several. */
function findCopy(entries: readonly Entry[], capture: Capture): Entry | undefined {
  const { lines } = capture.edited ?? capture.list;
  const isTrimmed = !areSameLines(capture.list.lines, lines);
  const copies = [
    ...entries.filter(({ list }) => areSameLines(list.lines, lines)),
    ...entries.filter(({ list }) => !isTrimmed && !isPart(list) && isUnchanged(list, capture.list)),
  ];
  return copies.find(({ list }) => list.title === typedName(capture)) ?? copies[0];
}

export async function standingOf(reader: KeyValueReader, capture: Capture): Promise<Standing> {
  const entries = await findByPage(reader, capture.list.link);
  const copy = findCopy(entries, capture);
  if (copy) return { kind: 'unchanged', entry: copy };
  if (entries.length === 0) return { kind: 'new' };
  const earlier = findEarlierVersion(
    entries.map(({ list }) => list),
    capture,
    pairOptionsOf(await readSettings(reader)),
  );
  const entry = entries.find(({ list }) => list === earlier);
  return entry ? { kind: 'changed', entry } : { kind: 'new' };
}

/** A page's list with the identity and corrections of the saved list that it is a later state of. */
export function inPlaceOf({ list: saved }: Entry, seen: WebList): DetailedList {
  const { id, corrections, title, lines, columns, hints, savedAt, versions = [] } = saved;
  // Corrections of release 1.0 find their items' names in the earlier states.
  const earlier = corrections?.some(({ name }) => name === undefined) && {
    versions: [...versions, { title, lines, columns, hints, savedAt }],
  };
  return { ...withKeptRoles(saved, seen), id, corrections, ...earlier };
}
