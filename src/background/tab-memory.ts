import type { Entries } from '../list/key-value.ts';
import type { Caller } from './caller.ts';

/** `storage.session`: it outlives the worker but not the browser, and content scripts cannot read it. */
export interface Session {
  get(keys: string[]): Promise<Entries>;
  set(entries: Entries): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

const TOPICS = ['undo'] as const;

export function memoryKey(topic: (typeof TOPICS)[number], caller: Caller): string {
  return `${topic}:${caller.kind === 'page' ? caller.tabId : 'popup'}`;
}

export function forgetTab(session: Session, tabId: number): Promise<void> {
  return session.remove(TOPICS.map((topic) => `${topic}:${tabId}`));
}
