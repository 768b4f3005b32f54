import { addVersion, editContent, findEarlierVersion, isUnchanged } from '../analysis/versions.ts';
import type { Capture } from '../list/capture.ts';
import { linesFingerprint } from '../list/fingerprint.ts';
import type { KeyValueReader } from '../list/key-value.ts';
import type { SavedList } from '../list/model.ts';
import { findByIds, findByPage } from './indexes/lookups.ts';
import { problem } from './problems.ts';
import type { Entry } from './records.ts';
import type { Store } from './store.ts';
import { type Plan, transact } from './transact.ts';

// A save waits a second or two for a rebuild. Past that it risks a copy sooner than the loss of the list.
const SAVE_PATIENCE = 2000;

/** How a list on a page stands to the collection. */
export type Standing = { kind: 'new' } | { kind: 'unchanged' | 'changed'; entry: Entry };

export type SaveOutcome = 'saved' | 'versionAdded' | 'unchanged';

/** What a save did, and all that is needed to undo it. */
export interface Receipt {
  outcome: SaveOutcome;
  id: string;
  savedAt: string;
  before?: SavedList;
}

export async function standingOf(reader: KeyValueReader, capture: Capture): Promise<Standing> {
  const entries = await findByPage(reader, capture.list.link);
  const same = entries.find(({ list }) => isUnchanged(list, capture.list));
  if (same) return { kind: 'unchanged', entry: same };
  const earlier = findEarlierVersion(
    entries.map(({ list }) => list),
    capture,
  );
  const entry = entries.find(({ list }) => list === earlier);
  return entry ? { kind: 'changed', entry } : { kind: 'new' };
}

function planSave(standing: Standing, { list, edited, origin }: Capture, savedAt: string): Plan<Receipt> {
  const withEdits = (saved: SavedList): SavedList =>
    edited ? editContent(saved, { title: edited.title, lines: edited.lines, columns: edited.columns }, savedAt) : saved;
  if (standing.kind === 'new') {
    const id = crypto.randomUUID();
    return { additions: [withEdits({ ...list, id, savedAt, origin })], result: { outcome: 'saved', id, savedAt } };
  }
  const { slot, list: before } = standing.entry;
  const hasNewEdits =
    edited && (edited.title !== before.title || linesFingerprint(edited.lines) !== linesFingerprint(before.lines));
  if (standing.kind === 'unchanged' && !hasNewEdits) {
    return { result: { outcome: 'unchanged', id: before.id, savedAt: before.savedAt } };
  }
  return {
    changes: [{ slot, before, after: withEdits({ ...addVersion(before, list, savedAt), origin }) }],
    result: { outcome: 'versionAdded', id: before.id, savedAt, before },
  };
}

/** Saves a list from a page: as a new list, as a new version of one saved there before, or not at all if unchanged. */
export async function saveCapture(store: Store, capture: Capture): Promise<Receipt> {
  if ((capture.edited ?? capture.list).lines.length === 0) throw problem('emptyList');
  const plan = async (): Promise<Plan<Receipt>> =>
    planSave(await standingOf(store, capture), capture, new Date().toISOString());
  return transact(store, plan, { patience: SAVE_PATIENCE });
}

/** What the user may have added to a list since it was saved, which an undo must not take away. */
function additionsTo(list: SavedList | undefined): string {
  return JSON.stringify([list?.tags ?? [], list?.note ?? '', list?.corrections?.length ?? 0]);
}

export async function undoSave(store: Store, { outcome, id, savedAt, before }: Receipt): Promise<void> {
  if (outcome === 'unchanged') return;
  await transact(store, async () => {
    const entry = (await findByIds(store, [id])).get(id);
    if (!entry) throw problem('listGone');
    const { slot, list } = entry;
    const touched = list.savedAt !== savedAt || (list.editedAt ?? savedAt) !== savedAt;
    if (touched || additionsTo(list) !== additionsTo(before)) throw problem('listChangedMeanwhile');
    return { changes: [{ slot, before: list, after: before }], result: undefined };
  });
}
