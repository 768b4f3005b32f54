import { asCaptured, editContent } from '../../analysis/versions.ts';
import { linesFingerprint } from '../../list/fingerprint.ts';
import type { PlacedLine } from '../../list/missing-lines.ts';
import { isLiveChecklist, type Line, type SavedList } from '../../list/model.ts';
import { type CorrectionChange, planCorrectionChange, reversed } from '../../storage/corrections.ts';
import { findByIds } from '../../storage/indexes/lookups.ts';
import { problem } from '../../storage/problems.ts';
import type { Entry } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { type Plan, transact } from '../../storage/transact.ts';

/** What one step did to a checklist. Taking it back touches only these, so that later ticks stay. */
export interface ChecklistChange {
  checklistId: string;
  added: PlacedLine[];
  removed: PlacedLine[];
  corrections: CorrectionChange;
  /** The step made the checklist. */
  isFirst?: boolean;
}

const printOf = (line: Line): string => linesFingerprint([line]);

/** Refuses if a line to remove is no longer there, since the user has then decided something else. */
export function linesAfter(lines: readonly Line[], change: Pick<ChecklistChange, 'added' | 'removed'>): Line[] {
  const after = [...lines];
  const inOrder = (placed: PlacedLine[]): PlacedLine[] => placed.toSorted((a, b) => a.at - b.at);
  for (const { line, at } of inOrder(change.removed).reverse()) {
    const print = printOf(line);
    const isThere = (each?: Line): boolean => each !== undefined && printOf(each) === print;
    const place = isThere(after[at]) ? at : after.findLastIndex(isThere);
    if (place < 0) throw problem('tickChangedMeanwhile');
    after.splice(place, 1);
  }
  for (const { line, at } of inOrder(change.added)) after.splice(at, 0, line);
  return after;
}

export async function readChecklist(store: Store, id: string): Promise<Entry> {
  const entry = (await findByIds(store, [id])).get(id);
  if (!entry || !isLiveChecklist(entry.list)) throw problem('checklistGone');
  return entry;
}

/** A tick is an edit and no new version, so a checklist keeps just one earlier state: the one that it came with. */
export function withChangedLines(checklist: SavedList, change: ChecklistChange): SavedList {
  if (change.added.length + change.removed.length === 0) return checklist;
  return editContent(checklist, { lines: linesAfter(checklist.lines, change) }, new Date().toISOString());
}

export async function planChange(store: Store, { slot, list }: Entry, change: ChecklistChange): Promise<Plan<void>> {
  const edited = withChangedLines(list, change);
  const { changes = [] } = await planCorrectionChange(store, change.corrections);
  const corrected = changes.find((each) => each.slot === slot)?.after;
  const after = corrected ? { ...edited, corrections: corrected.corrections } : edited;
  const others = changes.filter((each) => each.slot !== slot);
  return { changes: after === list ? others : [{ slot, before: list, after }, ...others], result: undefined };
}

function isUnused(checklist: SavedList): boolean {
  const { title, lines, tags = [], note } = checklist;
  return lines.length + tags.length === 0 && !note && title === asCaptured(checklist).title;
}

/** Taking back the very first tick also takes away the checklist that it made, unless that has been used since. */
export function undoChange(store: Store, change: ChecklistChange): Promise<void> {
  const { checklistId, added, removed, corrections, isFirst } = change;
  return transact(store, async () => {
    const entry = await readChecklist(store, checklistId);
    // Another tab may have put an unticked line back already.
    const present = new Set(removed.length > 0 ? entry.list.lines.map(printOf) : []);
    if (removed.some(({ line }) => present.has(printOf(line)))) throw problem('tickChangedMeanwhile');
    const plan = await planChange(store, entry, {
      checklistId,
      added: removed,
      removed: added,
      corrections: reversed(corrections),
    });
    const changes = plan.changes?.map((each) =>
      isFirst && each.slot === entry.slot && each.after && isUnused(each.after) ? { ...each, after: undefined } : each,
    );
    return { ...plan, changes };
  });
}
