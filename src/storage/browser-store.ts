import browser from 'webextension-polyfill';
import type { Entries } from '../list/key-value.ts';
import { problem } from './problems.ts';
import type { News, Store } from './store.ts';

// Not storage.onChanged: it hands every listener the old and new values, which doubles the time of a large write.
const CHANNEL = 'listkin-store';
const LOCK = 'listkin-write';

async function set(entries: Entries): Promise<void> {
  try {
    await browser.storage.local.set(entries);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw /quota|no.?space/i.test(reason) ? problem('storeFull') : problem('writeFailed', { reason });
  }
  // A `set` cannot remove keys. The nulls above already read as absent, so this is only tidying and may fail.
  const removed = Object.keys(entries).filter((key) => entries[key] === null);
  if (removed.length > 0) await browser.storage.local.remove(removed).catch(() => undefined);
}

function announce(news: News): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(news);
  channel.close();
}

export const browserStore: Store = {
  get: async (keys) => (keys.length > 0 ? browser.storage.local.get(keys) : {}),
  set,
  keys: () => browser.storage.local.getKeys(),
  lock: (work) => navigator.locks.request(LOCK, work),
  announce,
};

/** Calls `listener` after each write to the lists, by this page or any other. Returns the way to stop. */
export function onStoreNews(listener: (news: News) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<News>) => listener(data);
  return () => channel.close();
}
