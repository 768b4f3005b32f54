import type { SavedList } from '../../list/model.ts';
import type { Store } from '../../storage/store.ts';
import { transact } from '../../storage/transact.ts';

/** Its names are read as headings are, so that "12 Angry Men" is never taken for a rank or an amount. */
export function emptyChecklist(title: string): SavedList {
  return {
    id: crypto.randomUUID(),
    savedAt: new Date().toISOString(),
    checklist: true,
    link: '',
    pageTitle: '',
    paragraph: '',
    title,
    lines: [],
    hints: [{ cue: 'heading', role: 'name' }, { role: 'year' }],
  };
}

/** Returns its id. */
export function addChecklist(store: Store, title: string): Promise<string> {
  const checklist = emptyChecklist(title);
  return transact(store, async () => ({ additions: [checklist], result: checklist.id }));
}
