import { correctionKey } from '../list/corrections.ts';
import type { Correction, MergeSource } from '../list/model.ts';
import { groupBy } from '../text/tally.ts';
import { findByIds } from './indexes/lookups.ts';
import type { Store } from './store.ts';
import type { Plan } from './transact.ts';

/** Where an import put a list of the file. */
export interface Placement {
  id: string;
  fileId: string | undefined;
  /** The corrections that the file gave it, and those that it had already. */
  brought: readonly Correction[];
  had: readonly Correction[];
  /** It is a saved merge, and names its sources by the file's ids. */
  broughtMerge: boolean;
}

function redirected(
  stored: readonly Correction[],
  { brought, had }: Placement,
  newIds: Map<string, string>,
): Correction[] {
  const corrections = new Map(stored.map((correction) => [correctionKey(correction), correction]));
  const own = new Set(had.map(correctionKey));
  for (const correction of brought) {
    const otherId = newIds.get(correction.otherId ?? '');
    if (otherId === undefined) continue;
    // One that was here before is about the copy that was here before, and stays so.
    if (!own.has(correctionKey(correction))) corrections.delete(correctionKey(correction));
    corrections.set(correctionKey({ ...correction, otherId }), { ...correction, otherId });
  }
  return [...corrections.values()];
}

/** A list that was kept beside another of its id got a new one. This points the file's corrections and merges at that. */
export async function planRedirects(store: Store, placements: readonly Placement[]): Promise<Plan<void>> {
  const newIds = new Map(placements.flatMap(({ id, fileId }) => (fileId && fileId !== id ? [[fileId, id]] : [])));
  const affected = placements.filter(
    ({ brought, broughtMerge }) => broughtMerge || brought.some(({ otherId = '' }) => newIds.has(otherId)),
  );
  const entries = await findByIds(
    store,
    affected.map(({ id }) => id),
  );
  const byId = groupBy(affected, ({ id }) => id);
  const changes = [...entries.values()].map(({ slot, list }) => {
    const corrections = (byId.get(list.id) ?? []).reduce(
      (stored, placement) => redirected(stored, placement, newIds),
      list.corrections ?? [],
    );
    const merge = byId.get(list.id)?.some(({ broughtMerge }) => broughtMerge) && list.merge;
    const renamed = (source: MergeSource): MergeSource => ({ ...source, id: newIds.get(source.id) ?? source.id });
    const after = {
      ...list,
      ...(list.corrections && { corrections }),
      ...(merge && { merge: { ...merge, sources: merge.sources.map(renamed) } }),
    };
    return { slot, before: list, after };
  });
  return { changes, result: undefined };
}
