import browser from 'webextension-polyfill';
import { readValue } from '../storage/store.ts';

const KEY = 'find:search';

/** Opens the user's own search engine on `text`. The browser sends the query; Listkin requests nothing. */
export async function searchTheWeb(text: string): Promise<void> {
  const { id: tabId } = await browser.tabs.create({ url: 'about:blank' });
  await browser.storage.session.set({ [KEY]: tabId });
  await browser.search.query({ text, tabId });
}

export async function isSearchTab(tabId: number): Promise<boolean> {
  return (await readValue(browser.storage.session, KEY)) === tabId;
}
