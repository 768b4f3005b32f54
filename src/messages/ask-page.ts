import browser from 'webextension-polyfill';
import { fromReply, type Reply } from './reply.ts';
import type { Message, PageRequests } from './requests.ts';

/** The tab shows a page that extensions may not read, such as the browser's own. */
export class PageClosedError extends Error {}

async function inject(tabId: number): Promise<void> {
  // Firefox resolves a bare path against the calling page.
  const files = (browser.runtime.getManifest().content_scripts?.[0]?.js ?? []).map((file) =>
    URL.canParse(file) ? new URL(file).pathname : `/${file}`,
  );
  await browser.scripting.executeScript({ target: { tabId }, files });
}

/** Asks a tab's content script, first injecting it into a tab that was opened before the install. */
export async function askPage<Type extends keyof PageRequests>(
  tabId: number,
  type: Type,
  ...[payload]: [...Parameters<PageRequests[Type]>, ...unknown[]]
): Promise<ReturnType<PageRequests[Type]>> {
  type Answer = Reply<ReturnType<PageRequests[Type]>> | undefined;
  const send = (): Promise<Answer> =>
    browser.tabs.sendMessage<Message, Answer>(tabId, { type, payload }, { frameId: 0 }).catch(() => undefined);
  const reply = (await send()) ?? (await inject(tabId).then(send, () => undefined));
  if (!reply) throw new PageClosedError();
  return fromReply(reply);
}
