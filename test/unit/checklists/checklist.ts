import { findTicks } from '../../../src/analysis/ticks.ts';
import { undoChange } from '../../../src/collection/checklists/change.ts';
import { applyTick } from '../../../src/collection/checklists/tick.ts';
import { importLists } from '../../../src/storage/import.ts';
import { listOf } from '../../support/lists.ts';
import { memoryStore } from '../../support/memory-store.ts';

let pages = 0;

/** A page's list, from texts or rows of texts. */
export function pageList(rows, fields = {}) {
  const lines = rows.map((row) => ({ elements: [row].flat() }));
  return listOf([], { link: `https://site${pages++}.example/`, lines, ...fields });
}

/** A watch history as a site exports it. Rows are a date, a name, a year and a rating. */
export function historyOf(rows) {
  const columns = ['Date', 'Name', 'Year', 'Rating'];
  return pageList(rows, { id: 'watched', link: '', title: 'Watched', checklist: true, columns });
}

/** A user whose store holds `lists`, and who ticks in its one checklist. */
export async function userWith(...lists) {
  const store = memoryStore();
  await importLists(store, lists);
  const checklist = () => store.lists().find((list) => list.checklist && !list.deletedAt);
  const act = (list, line, action) => applyTick(store, { list, line, action, checklist: { title: 'Mine' } });
  return {
    store,
    checklist,
    rows: () => checklist().lines.map(({ elements }) => elements),
    tick: (list, line) => act(list, line, { kind: 'tick' }),
    untick: (list, line) => act(list, line, { kind: 'untick' }),
    answer: (list, line, text, same) => act(list, line, { kind: 'answer', text, same }),
    undo: (change) => undoChange(store, change),
    /** A character for each line: x is ticked, ? doubtful and - unticked. */
    sees: (list) =>
      findTicks(list, checklist(), {})
        .map((tick) => (tick ? (tick.doubtful ? '?' : 'x') : '-'))
        .join(''),
  };
}
