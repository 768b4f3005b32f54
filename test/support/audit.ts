import { expect } from 'vitest';
import { STATE_KEY } from '../../src/storage/indexes/state.ts';
import { withIndexes } from '../../src/storage/rebuild.ts';
import { memoryStore } from './memory-store.ts';

const withPrefix = (entries, prefix) =>
  Object.fromEntries(Object.entries(entries).filter(([key, value]) => key.startsWith(prefix) && value !== null));

/** Fails unless the indexes among a store's entries are whole, and exactly what its lists would rebuild to. */
export async function expectIndexesToAgree(entries) {
  const rebuilt = memoryStore(withPrefix(entries, 'list:'));
  const { liveLists } = await withIndexes(rebuilt, async (state) => state);
  const { [STATE_KEY]: state, ...kept } = withPrefix(entries, 'index:');
  const { [STATE_KEY]: _state, ...fresh } = rebuilt.dump('index:');
  expect(state).toMatchObject({ liveLists, indexedUpTo: state.nextSlot });
  expect(
    [...new Set([...Object.keys(kept), ...Object.keys(fresh)])].filter(
      (key) => JSON.stringify(kept[key]) !== JSON.stringify(fresh[key]),
    ),
  ).toEqual([]);
}

/** Everything in the browser's store, read through one of the extension's pages. */
export async function wholeStore(extensionPage) {
  return JSON.parse(await extensionPage.evaluate(async () => JSON.stringify(await chrome.storage.local.get(null))));
}

export const putInStore = (extensionPage, entries) =>
  extensionPage.evaluate((all) => chrome.storage.local.set(all), entries);

/** A page of the extension that runs none of its code, from which the store can be seen as it is. */
export const inertPage = (listkin) => listkin.visit(`chrome-extension://${listkin.id}/icons/16.png`);
