import type { AlignedItem, ItemLine } from '../../analysis/alignment.ts';
import type { MergeCorrections } from '../../collection/merge-corrections.ts';
import type { CorrectionChange } from '../../storage/corrections.ts';
import { undoJob } from '../../ui/correcting.ts';
import { plural, t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import type { Library } from '../shell/library.ts';
import type { Question } from './questions.ts';

/** Each stores a correction and reports it with Undo. It resolves to whether that worked. */
export interface RowActions {
  split(leaving: ItemLine[], staying: ItemLine[]): Promise<boolean>;
  join(row: AlignedItem, other: AlignedItem): Promise<boolean>;
  rename(row: AlignedItem, name?: string): Promise<boolean>;
  answer(question: Question, same: boolean): Promise<boolean>;
}

export function rowActions({ store, perform }: Library, corrections: MergeCorrections): RowActions {
  const report = (save: () => Promise<CorrectionChange>, text: string): Promise<boolean> =>
    perform(async () => {
      const change = await save();
      return change.added.length + change.removed.length === 0 ? text : { text, undo: undoJob(store, change) };
    });
  const names = (a: { name: string }, b: { name: string }): Record<string, string> => ({
    a: quotable(a.name),
    b: quotable(b.name),
  });
  const split: RowActions['split'] = (leaving, staying) =>
    report(
      () => corrections.split(leaving, staying),
      plural('linesSplit', leaving.length, { name: quotable(leaving[0]?.name ?? '') }),
    );
  return {
    split,
    join: (row, other) =>
      report(() => corrections.join(row.allLines, other.allLines), t('rowsJoined', names(row, other))),
    rename: (row, name) =>
      report(
        () => corrections.rename(row.allLines, name),
        name ? t('rowRenamed', names(row, { name })) : t('rowNameForgotten', { name: quotable(row.name) }),
      ),
    answer({ kind, a, b, linesA, linesB, staying }, same) {
      if (same) {
        const save = kind === 'joined' ? 'confirm' : 'join';
        return report(() => corrections[save](linesA, linesB), t('rowsJoined', names(a, b)));
      }
      if (kind === 'joined') return split(linesB, staying);
      return report(() => corrections.keepApart(a, b), t('rowsKeptApart', names(a, b)));
    },
  };
}
