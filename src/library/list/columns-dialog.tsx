import type { JSX } from 'preact';
import type { Line } from '../../list/model.ts';
import { editLists, reshape } from '../../storage/edit.ts';
import type { Entry } from '../../storage/records.ts';
import { t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { Dialog, type DialogProps } from '../parts/dialog.tsx';
import { columnName, columnsOf } from '../parts/lines-table.tsx';
import { useLibrary } from '../shell/library.ts';

const DETAILS = ['rank', 'href', 'image', 'section'] as const;

/** Names columns and drops them, along with ranks, links, pictures and sections. */
export function ColumnsDialog({ entry: { slot, list }, onClose }: DialogProps & { entry: Entry }): JSX.Element {
  const { store, perform } = useLibrary();
  const places = columnsOf(list);
  const details = DETAILS.filter((detail) => list.lines.some((line) => line[detail] !== undefined));
  const exampleOf = (at: number): string =>
    quotable(list.lines.find(({ elements }: Line) => elements[at])?.elements[at] ?? '');

  const defaultName = (at: number): string => columnName({ ...list, columns: [] }, at);

  async function save(fields: FormData): Promise<void> {
    const kept = fields.getAll('keep');
    const names = fields.getAll('name').map((name) => String(name).trim());
    const edit = reshape(list, {
      names: names.some(Boolean) ? names.map((name, at) => name || defaultName(at)) : undefined,
      columns: new Set(places.filter((at) => !kept.includes(String(at)))),
      details: details.filter((detail) => !kept.includes(detail)),
    });
    await editLists(store, [slot], edit);
    const undo = (): Promise<string> =>
      editLists(store, [slot], (now) => ({ ...now, lines: list.lines, columns: list.columns, hints: list.hints })).then(
        () => t('undone'),
      );
    void perform(async () => ({ text: t('columnsChanged'), undo }));
  }
  return (
    <Dialog title={t('columns')} action={t('save')} onSubmit={save} onClose={onClose}>
      <p class="muted">{t('columnsHint')}</p>
      {places.map((at) => (
        <div key={at} class="column-choice">
          <input
            type="checkbox"
            name="keep"
            value={at}
            aria-label={t('keepColumn', { name: quotable(columnName(list, at)) })}
            defaultChecked
          />
          <input
            name="name"
            aria-label={t('nameOfColumn', { number: at + 1 })}
            placeholder={defaultName(at)}
            defaultValue={list.columns?.[at] ?? ''}
            autocomplete="off"
          />
          <span class="clipped muted">{exampleOf(at)}</span>
        </div>
      ))}
      <div class="row">
        {details.map((detail) => (
          <label key={detail} class="choice">
            <input type="checkbox" name="keep" value={detail} defaultChecked /> {t(`detail_${detail}`)}
          </label>
        ))}
      </div>
    </Dialog>
  );
}
