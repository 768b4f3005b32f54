import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { addChecklist } from '../../collection/checklists/new-checklist.ts';
import { EmptyState } from '../../ui/feedback.tsx';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { ListTitle } from '../../ui/list-title.tsx';
import { hashOf } from '../../ui/routes.ts';
import { Dialog, type DialogProps, textOf, useDialog } from '../parts/dialog.tsx';
import { Field } from '../parts/field.tsx';
import { Heading } from '../parts/heading.tsx';
import { useLibrary } from '../shell/library.ts';
import './checklists-view.css';

function NewChecklistDialog({ onClose }: DialogProps): JSX.Element {
  const { store } = useLibrary();
  const create = (fields: FormData): Promise<string> => addChecklist(store, textOf(fields, 'title').trim());
  return (
    <Dialog title={t('newChecklist')} action={t('createChecklist')} onSubmit={create} onClose={onClose}>
      <Field label={t('checklistName')}>
        <input name="title" placeholder={t('checklistNameHint')} autocomplete="off" required pattern=".*\S.*" />
      </Field>
    </Dialog>
  );
}

export function ChecklistsView(): JSX.Element {
  const { catalog } = useLibrary();
  const [dialog, openDialog] = useDialog();
  const checklists = useMemo(
    () => catalog.summaries.filter(({ checklist, binned }) => checklist && !binned),
    [catalog],
  );
  const importLink = <a href={hashOf({ view: 'import' })}>{t('importHistory')}</a>;
  return (
    <>
      <Heading title={t('checklists')}>
        <button type="button" onClick={() => openDialog((props) => <NewChecklistDialog {...props} />)}>
          <Icon name="plus" /> {t('newChecklist')}
        </button>
      </Heading>
      {checklists.length === 0 && catalog.isWhole && (
        <EmptyState icon="check" title={t('noChecklistTitle')} text={t('checklistsText')}>
          {importLink}
        </EmptyState>
      )}
      {checklists.length > 0 && (
        <>
          <p class="muted">
            {t('checklistsText')} {importLink}
          </p>
          <ul class="checklist-cards">
            {checklists.map((summary) => (
              <li key={summary.slot}>
                <a class="card" href={hashOf({ view: 'list', id: summary.id })}>
                  <Icon name="check" />
                  <strong class="clipped">
                    <ListTitle list={summary} />
                  </strong>
                  <span class="muted">{plural('lineCount', summary.lines)}</span>
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
      {dialog}
    </>
  );
}
