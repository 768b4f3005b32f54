import { useRef } from 'preact/hooks';
import { captureOf } from '../../list/capture.ts';
import type { DetailedList } from '../../list/model.ts';
import { findByIds } from '../../storage/indexes/lookups.ts';
import { problem } from '../../storage/problems.ts';
import { withIndexes } from '../../storage/rebuild.ts';
import { inPlaceOf, standingOf } from '../../storage/standing.ts';
import type { Store } from '../../storage/store.ts';
import { isDraftId, readDraft } from '../../ui/drafts.ts';
import { useWork, type Work } from '../../ui/use-work.ts';
import { useLibrary } from '../shell/library.ts';

/** A list that an address names. One that the popup sent without saving it has no slot. */
export interface Named {
  id: string;
  list: DetailedList;
  slot?: number;
}

/** A draft of a page that was saved before, or has been since, goes by that list's corrections. */
async function readCorrectedDraft(store: Store, id: string): Promise<DetailedList | undefined> {
  const draft = await readDraft(id);
  if (!draft) return undefined;
  const standing = await withIndexes(store, () => standingOf(store, captureOf(draft, 'page')));
  return standing.kind === 'new' ? draft : inPlaceOf(standing.entry, draft);
}

/** `undefined` in the place of a list that is gone. */
export async function findNamed(store: Store, ids: readonly string[]): Promise<(Named | undefined)[]> {
  const saved = await withIndexes(store, () => findByIds(store, ids));
  return Promise.all(
    ids.map(async (id = '') => {
      const list = saved.get(id)?.list ?? (isDraftId(id) ? await readCorrectedDraft(store, id) : undefined);
      return list && { id, list, slot: saved.get(id)?.slot };
    }),
  );
}

export async function readNamed(store: Store, ids: readonly string[]): Promise<Named[]> {
  const found = await findNamed(store, ids);
  if (!found.every((named) => named !== undefined)) throw problem('listGone');
  return found;
}

/** The lists with these ids, kept in step with the store. The value stays the same object until one of them changes. */
export function useLists(ids: readonly string[]): Work<Named[]> {
  const { store, revision } = useLibrary();
  const last = useRef<{ text: string; named: Named[] } | undefined>(undefined);
  return useWork(async () => {
    const named = await readNamed(store, ids);
    const text = JSON.stringify(named);
    if (last.current?.text !== text) last.current = { text, named };
    return last.current.named;
  }, [JSON.stringify(ids), revision]);
}
