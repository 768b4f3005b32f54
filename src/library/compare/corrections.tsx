import type { JSX } from 'preact';
import { correct, correctionsBetween } from '../../list/corrections.ts';
import type { Correction, DetailedList } from '../../list/model.ts';
import { type Edit, editLists } from '../../storage/edit.ts';
import { t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import type { Named } from '../parts/use-lists.ts';
import type { Job } from '../shell/jobs.tsx';
import { useLibrary } from '../shell/library.ts';

/** The text of a line of A, and of one of B. */
export type Lines = Pick<Correction, 'line' | 'other'>;

/** Records on both lists that two lines are one item, or are not, or forgets it. */
export function useCorrecting(a: Named, b: Named): (lines: Lines, same: boolean | undefined) => void {
  const { store, perform } = useLibrary();
  function write({ line, other }: Lines, same: boolean | undefined): Promise<void> {
    // A list that is not saved has no id to name, so a correction about it holds for any list with that line.
    const edit: Edit = (list) =>
      list.id === a.id
        ? correct(list, { line, other, otherId: b.list.id }, same)
        : correct(list, { line: other, other: line, otherId: a.list.id }, same);
    return editLists(store, [...new Set([a, b].flatMap(({ slot }) => slot ?? []))], edit);
  }
  return (lines, same) => {
    const before = correctionsBetween(a.list, b.list).find(
      ({ line, other }) => line === lines.line && other === lines.other,
    );
    const undo: Job = () => write(lines, before?.same).then(() => t('undone'));
    const text = t(same === undefined ? 'correctionForgotten' : same ? 'joined' : 'parted');
    void perform(() => write(lines, same).then(() => ({ text, undo })));
  };
}

export function Corrections({
  a,
  b,
  onForget,
}: {
  a: DetailedList;
  b: DetailedList;
  onForget(lines: Lines): void;
}): JSX.Element | null {
  const corrections = correctionsBetween(a, b);
  if (corrections.length === 0) return null;
  return (
    <div class="stack">
      <h2>{t('yourCorrections')}</h2>
      <ul class="card panel stack">
        {corrections.map((correction) => (
          <li key={JSON.stringify(correction)} class="row">
            {t(correction.same ? 'areSame' : 'areNotSame', {
              a: quotable(correction.line),
              b: quotable(correction.other),
            })}
            <button type="button" class="quiet push" onClick={() => onForget(correction)}>
              {t('forget')}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
