import { readTickable } from '../../analysis/ticks.ts';
import type { DetailedList } from '../../list/model.ts';
import { findByIds, findChecklists } from '../../storage/indexes/lookups.ts';
import { problem } from '../../storage/problems.ts';
import type { Entry } from '../../storage/records.ts';
import { pairOptionsOf, readSettings } from '../../storage/settings.ts';
import type { Store } from '../../storage/store.ts';
import { transact } from '../../storage/transact.ts';
import { type ChecklistChange, planChange, readChecklist, withChangedLines } from './change.ts';
import { emptyChecklist } from './new-checklist.ts';
import { planAnswer, planTick, planUntick, type Step } from './steps.ts';

/** Each says how things should stand, so that doing it twice, or in two tabs, is the same as once. */
export type TickAction = { kind: 'tick' } | { kind: 'untick' } | { kind: 'answer'; text: string; same: boolean };

export interface TickRequest {
  /** As the user sees it. It has an id if it is saved. */
  list: DetailedList;
  line: number;
  action: TickAction;
  /** With a title, the user has no checklist yet: this one is made, unless another click has just made it. */
  checklist: { id: string } | { title: string };
}

function planStep(step: Step, action: TickAction): ChecklistChange {
  if (action.kind === 'tick') return planTick(step);
  const change = action.kind === 'untick' ? planUntick(step) : planAnswer(step, action.text, action.same);
  if (!change) throw problem('tickChangedMeanwhile');
  return change;
}

async function findChecklist(store: Store, { checklist }: TickRequest): Promise<Entry | undefined> {
  return 'id' in checklist ? readChecklist(store, checklist.id) : (await findChecklists(store)).at(-1);
}

/** An earlier step may have changed the saved list's corrections since the user's view read them. */
async function withStoredCorrections(store: Store, list: DetailedList): Promise<DetailedList> {
  if (list.id === undefined) return list;
  return { ...list, corrections: (await findByIds(store, [list.id])).get(list.id)?.list.corrections };
}

/** Works from the checklist as it is stored now, under the lock. */
export function applyTick(store: Store, request: TickRequest): Promise<ChecklistChange> {
  return transact(store, async () => {
    const entry = await findChecklist(store, request);
    const checklist = entry?.list ?? emptyChecklist('title' in request.checklist ? request.checklist.title : '');
    const options = pairOptionsOf(await readSettings(store));
    const tickable = readTickable(await withStoredCorrections(store, request.list), options);
    const change = planStep({ tickable, line: request.line, checklist, options }, request.action);
    if (entry) return { ...(await planChange(store, entry, change)), result: change };
    if (change.added.length === 0) return { result: change };
    const corrections = change.corrections.added.map(({ correction }) => correction);
    return {
      additions: [{ ...withChangedLines(checklist, change), corrections }],
      result: { ...change, isFirst: true },
    };
  });
}
