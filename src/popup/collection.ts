import { browserStore } from '../storage/browser-store.ts';
import { openStore } from '../storage/format.ts';
import { type IndexState, isComplete, readState } from '../storage/indexes/state.ts';
import { readSettings, type Settings } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';

export interface Collection {
  store: Store;
  settings: Settings;
  /** Absent while the indexes are not whole, when nothing can be counted. */
  state?: IndexState;
}

export async function readCollection(): Promise<Collection> {
  const [store, settings, state] = await Promise.all([
    openStore(browserStore),
    readSettings(browserStore),
    readState(browserStore),
  ]);
  return { store, settings, state: state && isComplete(state) && !store.readOnly ? state : undefined };
}
