import browser from 'webextension-polyfill';
import { fingerprint } from '../list/fingerprint.ts';
import type { WebList } from '../list/model.ts';
import { parseWebList } from '../list/validate.ts';
import { readValue } from '../storage/store.ts';

const PREFIX = 'draft:';

export const isDraftId = (id: string): boolean => id.startsWith(PREFIX);

export const draftIdOf = (list: WebList): string => PREFIX + fingerprint(list);

/** Keeps a list that is not saved until the browser closes, so that the library can show it. Returns its id. */
export async function keepDraft(list: WebList): Promise<string> {
  const { session } = browser.storage;
  const id = draftIdOf(list);
  await session.set({ [id]: list }).catch(async () => {
    await session.remove((await session.getKeys()).filter(isDraftId));
    await session.set({ [id]: list });
  });
  return id;
}

export async function readDraft(id: string): Promise<WebList | undefined> {
  const draft = await readValue(browser.storage.session, id);
  return draft === undefined ? undefined : parseWebList(draft);
}
