import { withIndexes } from '../../../src/storage/rebuild.ts';
import { listOf } from '../../support/lists.ts';
import { memoryStore } from '../../support/memory-store.ts';

export const saved = (id, items, fields = {}) =>
  listOf(items, { id, title: id, savedAt: '2026-01-01T00:00:00.000Z', ...fields });

/** An indexed store with the lists in slots 0, 1 and so on. */
export async function storeWith(lists) {
  const store = memoryStore(Object.fromEntries(lists.map((list, slot) => [`list:${slot}`, list])));
  await withIndexes(store, async () => undefined);
  return store;
}
