import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Edit, editLists, retag } from '../../storage/edit.ts';
import type { Entry } from '../../storage/records.ts';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { Text } from '../../ui/text.tsx';
import { useWork } from '../../ui/use-work.ts';
import { ChipsField } from '../parts/chips.tsx';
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
        class="grows"
        rows={2}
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
  const { tags = [] } = list;
  const changeTags = (add: string[], remove: string[]): Promise<boolean> =>
    change(retag(add, remove), t('tagsChanged'));
  const suggested = useWork(
    async () => (await import('../../terms/labels.ts')).suggestTags(list),
    [list.savedAt],
  ).value?.filter((tag) => !tags.includes(tag));
  return (
    <section class="card panel tags-and-note" aria-label={t('tagsAndNote')}>
      <div class="stack">
        <ChipsField
          label={t('tags')}
          values={tags}
          onAdd={(added) => changeTags(added, [])}
          onRemove={(tag) => changeTags([], [tag])}
        />
        {suggested?.length ? (
          <div class="row chips muted">
            {t('suggestedTags')}
            {suggested.map((tag) => (
              <button
                key={tag}
                type="button"
                class="tag suggested"
                aria-label={t('addTag', { tag: quotable(tag) })}
                onClick={() => changeTags([tag], [])}
              >
                <Icon name="plus" /> <Text most={30}>{tag}</Text>
              </button>
            ))}
          </div>
        ) : null}
      </div>
      <Note stored={list.note ?? ''} change={change} />
    </section>
  );
}
