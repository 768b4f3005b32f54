import { addVersion, asCaptured } from '../analysis/versions.ts';
import { fingerprint } from '../list/fingerprint.ts';
import type { SavedList, SavedMerge, Snapshot, WebList } from '../list/model.ts';
import { findByIds } from './indexes/lookups.ts';
import { problem } from './problems.ts';
import type { Store } from './store.ts';
import { transact } from './transact.ts';

/** A merge's list, with what it was made from. */
export type MergedList = WebList & { merge: SavedMerge };

/** What a refresh did, and all that is needed to take it back. */
export interface Refresh {
  /** `editsKept` is a new version, after one that holds the user's edits. */
  outcome: 'unchanged' | 'versionAdded' | 'editsKept';
  before: SavedList;
  after: SavedList;
}

const tableOf = ({ columns, lines }: Snapshot): string =>
  fingerprint([
    columns,
    lines.map(({ rank, elements, href, image, section }) => [rank, elements, href, image, section]),
  ]);

/** Whether the user has changed its lines or columns. A new title carries over by itself. */
export const hasEditedTable = (list: SavedList): boolean => tableOf(list) !== tableOf(asCaptured(list));

/** The fields that a refresh writes. Tags, the note and corrections are not among them, and outlast its Undo. */
function contentOf({ title, lines, columns, hints, savedAt, editedAt, captured, versions, merge }: SavedList) {
  return { title, lines, columns, hints, savedAt, editedAt, captured, versions, merge };
}

/** Equal however the store orders an object's keys. */
const printOf = (value: unknown): string =>
  fingerprint(
    JSON.stringify(value, (_, each) =>
      each?.constructor === Object
        ? Object.entries(each)
            .filter(([, field]) => field !== undefined)
            .sort(([a], [b]) => (a < b ? -1 : 1))
        : each,
    ),
  );

/** Applies `change`, unless the list's content is no longer that of `seen`. */
function changeAsSeen(store: Store, seen: SavedList, change: (list: SavedList) => SavedList): Promise<SavedList> {
  return transact(store, async () => {
    const entry = (await findByIds(store, [seen.id])).get(seen.id);
    if (!entry) throw problem('listGone');
    if (printOf(contentOf(entry.list)) !== printOf(contentOf(seen))) throw problem('listChangedMeanwhile');
    const after = change(entry.list);
    return { changes: [{ slot: entry.slot, before: entry.list, after }], result: after };
  });
}

function withVersion(list: SavedList, made: MergedList): SavedList {
  const next = addVersion(list, { ...made, title: asCaptured(list).title }, new Date().toISOString());
  const { versions = [] } = next;
  if (!hasEditedTable(list) || versions.some((version) => tableOf(version) === tableOf(list))) return next;
  // Links and column names make no version of a page's list, but here they can only be the user's.
  const { title, lines, columns, hints, savedAt, editedAt = savedAt } = list;
  return { ...next, versions: [...versions, { title, lines, columns, hints, savedAt: editedAt }] };
}

/** Makes `made` the saved merge's current version. If it comes to the same table, only its sources are noted anew. */
export async function refreshMerge(store: Store, before: SavedList, made: MergedList): Promise<Refresh> {
  if (made.lines.length === 0) throw problem('emptyList');
  const isSame = tableOf(made) === tableOf(asCaptured(before));
  const after = await changeAsSeen(store, before, (list) =>
    isSame ? { ...list, merge: made.merge } : withVersion(list, made),
  );
  return { outcome: isSame ? 'unchanged' : hasEditedTable(before) ? 'editsKept' : 'versionAdded', before, after };
}

export async function undoRefresh(store: Store, { before, after }: Refresh): Promise<void> {
  await changeAsSeen(store, after, (list) => ({ ...list, ...contentOf(before) }));
}
