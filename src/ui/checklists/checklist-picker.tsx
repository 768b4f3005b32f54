import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n.ts';
import { Icon } from '../icon.tsx';
import { quotable } from '../plain-text.ts';
import type { Ticking } from './use-ticking.ts';

function NameForm({ ticking, onDone }: { ticking: Ticking; onDone(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isSent = useRef(false);
  useLayoutEffect(() => field.current?.focus(), []);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSent.current) return;
    isSent.current = true;
    if (await ticking.add(field.current?.value.trim() ?? '')) onDone();
    else isSent.current = false;
  }
  return (
    <form class="row checklist-name" onSubmit={submit}>
      <input
        ref={field}
        aria-label={t('checklistName')}
        placeholder={t('checklistNameHint')}
        autocomplete="off"
        required
        pattern=".*\S.*"
      />
      <button type="submit" class="primary">
        {t('createChecklist')}
      </button>
      <button type="button" onClick={onDone}>
        {t('cancel')}
      </button>
    </form>
  );
}

/** The checklist that the boxes stand for, and the way to start another. */
export function ChecklistPicker({ ticking }: { ticking: Ticking }): JSX.Element {
  const [isNaming, setNaming] = useState<boolean>();
  const addButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (isNaming === false && addButton.current?.focus()), [isNaming]);
  if (isNaming) return <NameForm ticking={ticking} onDone={() => setNaming(false)} />;
  return (
    <span class="checklist-picker">
      {ticking.chosen && (
        <select
          aria-label={t('checklist')}
          value={ticking.chosen.id}
          onChange={({ currentTarget }) => ticking.choose(currentTarget.value)}
        >
          {ticking.checklists.map(({ id, title }) => (
            <option key={id} value={id}>
              {quotable(title)}
            </option>
          ))}
        </select>
      )}
      <button
        ref={addButton}
        type="button"
        class="quiet"
        aria-label={t('newChecklist')}
        title={t('newChecklist')}
        disabled={ticking.isReadOnly}
        onClick={() => setNaming(true)}
      >
        <Icon name="plus" />
      </button>
    </span>
  );
}
