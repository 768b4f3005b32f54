import type { Entries } from '../list/key-value.ts';
import type { Caller } from './caller.ts';

/** `storage.session`: it outlives the worker but not the browser, and content scripts cannot read it. */
export interface Session {
  get(keys: string[]): Promise<Entries>;
  getKeys(): Promise<string[]>;
  set(entries: Entries): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

export function memoryKey(topic: string, caller: Caller): string {
  return `${caller.kind === 'page' ? caller.tabId : 'popup'}:${topic}`;
}

export async function forgetTab(session: Session, tabId: number): Promise<void> {
  await session.remove((await session.getKeys()).filter((key) => key.startsWith(`${tabId}:`)));
}
