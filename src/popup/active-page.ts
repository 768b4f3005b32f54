import browser from 'webextension-polyfill';
import { siteOf } from '../list/address.ts';
import { askPage, PageClosedError } from '../messages/ask-page.ts';
import { HIGHLIGHT_PORT, type PageLists } from '../messages/requests.ts';
import { isSearchTab } from '../ui/web-search.ts';

export interface ActivePage extends PageLists {
  tabId: number;
  site: string;
  /** Whether "Search the web" opened this tab, so that its list is wanted as pages to start from. */
  isSearch: boolean;
  /** Outlines a list on the page, until another is or the popup closes. */
  highlight(index: number): void;
}

/** `undefined` if the tab shows something that extensions may not read. */
export async function readActivePage(): Promise<ActivePage | undefined> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) return undefined;
  try {
    const [found, isSearch] = await Promise.all([askPage(tab.id, 'readLists'), isSearchTab(tab.id)]);
    const port = browser.tabs.connect(tab.id, { name: HIGHLIGHT_PORT, frameId: 0 });
    let isConnected = true;
    port.onDisconnect.addListener(() => {
      isConnected = false;
    });
    const highlight = (index: number): void => void (isConnected && port.postMessage(index));
    return { ...found, isSearch, tabId: tab.id, site: siteOf(tab.url ?? ''), highlight };
  } catch (error) {
    if (error instanceof PageClosedError) return undefined;
    throw error;
  }
}
