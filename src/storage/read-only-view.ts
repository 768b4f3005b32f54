import type { Entries } from '../list/key-value.ts';
import { problem } from './problems.ts';
import { INDEX_PREFIX, type Store } from './store.ts';

const isIndexKey = (key: string): boolean => key.startsWith(INDEX_PREFIX);

/** A newer release's store, never written to. Its index may be foreign to us, so ours is built in memory. */
export function readOnlyView(store: Store): Store {
  const index = new Map<string, unknown>();
  return {
    readOnly: true,
    async get(keys: string[]): Promise<Entries> {
      const stored = await store.get(keys.filter((key) => !isIndexKey(key)));
      return { ...stored, ...Object.fromEntries(keys.filter(isIndexKey).map((key) => [key, index.get(key)])) };
    },
    async set(entries: Entries): Promise<void> {
      if (!Object.keys(entries).every(isIndexKey)) throw problem('storeNewer');
      for (const [key, value] of Object.entries(entries)) index.set(key, value);
    },
    keys: async () => [...(await store.keys()).filter((key) => !isIndexKey(key)), ...index.keys()],
    lock: (work) => store.lock(work),
    announce: () => undefined,
  };
}
