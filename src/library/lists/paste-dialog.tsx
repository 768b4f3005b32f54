import type { JSX } from 'preact';
import { listFromText } from '../../formats/guess-table.ts';
import { addList } from '../../storage/edit.ts';
import { t } from '../../ui/i18n.ts';
import { Dialog, type DialogProps, textOf } from '../parts/dialog.tsx';
import { Field } from '../parts/field.tsx';
import { useLibrary } from '../shell/library.ts';
import { go } from '../shell/router.ts';

export function PasteDialog({ onClose }: DialogProps): JSX.Element {
  const { store } = useLibrary();
  async function create(fields: FormData): Promise<void> {
    const list = listFromText(textOf(fields, 'lines'));
    const id = await addList(store, { ...list, title: textOf(fields, 'title').trim() || list.title }, 'pasted');
    go({ view: 'list', id });
  }
  return (
    <Dialog title={t('newList')} action={t('saveList')} onSubmit={create} onClose={onClose}>
      <Field label={t('title')}>
        <input name="title" autocomplete="off" />
      </Field>
      <Field label={t('lines')} hint={t('pasteHint')}>
        <textarea name="lines" rows={10} required />
      </Field>
    </Dialog>
  );
}
