import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Edit, editLists, retag } from '../../storage/edit.ts';
import type { Entry } from '../../storage/records.ts';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { Text } from '../../ui/text.tsx';
import { parseTags } from '../lists/tag-dialog.tsx';
import { textOf } from '../parts/dialog.tsx';
import { Field } from '../parts/field.tsx';
import { useLibrary } from '../shell/library.ts';

// A pause in typing saves the note, so closing the tab loses nothing.
const PAUSE_MS = 600;

type Change = (edit: Edit, confirmation?: string) => Promise<boolean>;

function Note({ stored, change }: { stored: string; change: Change }): JSX.Element {
  // What is typed wins over what is stored until it has been written and read back.
  const [typed, setTyped] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useEffect(() => setTyped((text) => (text === stored ? undefined : text)), [stored, typed]);
  function save(note: string, delay: number): void {
    setTyped(note);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => change((list) => ((list.note ?? '') === note ? list : { ...list, note })), delay);
  }
  return (
    <Field label={t('note')}>
      <textarea
        rows={3}
        value={typed ?? stored}
        onInput={({ currentTarget }) => save(currentTarget.value, PAUSE_MS)}
        onChange={({ currentTarget }) => save(currentTarget.value, 0)}
      />
    </Field>
  );
}

export function TagsAndNote({ entry: { slot, list } }: { entry: Entry }): JSX.Element {
  const { store, perform } = useLibrary();
  const change: Change = (edit, confirmation) => perform(() => editLists(store, [slot], edit).then(() => confirmation));
  async function addTyped(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await change(retag(parseTags(textOf(new FormData(form), 'tags')), []), t('tagsChanged'))) form.reset();
  }
  return (
    <section class="card panel stack" aria-label={t('tagsAndNote')}>
      <form class="field-with-button" onSubmit={addTyped}>
        <Field label={t('tags')}>
          <input name="tags" autocomplete="off" required />
        </Field>
        <button type="submit">{t('add')}</button>
      </form>
      {list.tags?.length ? (
        <div class="row">
          {list.tags.map((tag) => (
            <button
              key={tag}
              type="button"
              class="tag"
              aria-label={t('removeTag', { tag: quotable(tag) })}
              onClick={() => change(retag([], [tag]), t('tagsChanged'))}
            >
              <Text most={30}>{tag}</Text> <Icon name="close" />
            </button>
          ))}
        </div>
      ) : null}
      <Note stored={list.note ?? ''} change={change} />
    </section>
  );
}
