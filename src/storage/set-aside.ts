import type { Entries } from '../list/key-value.ts';
import { listKey } from './records.ts';
import type { Store } from './store.ts';

const PREFIX = 'aside:';

export const isSetAsideKey = (key: string): boolean => key.startsWith(PREFIX);

/** The entries that move an unreadable record out of the collection, exactly as it was found. */
export function planSetAside(slot: number, record: unknown): Entries {
  return { [`${PREFIX}${crypto.randomUUID()}`]: { slot, record }, [listKey(slot)]: null };
}

export async function readSetAside(store: Store): Promise<Entries> {
  return store.get((await store.keys()).filter(isSetAsideKey));
}
