import type { JSX } from 'preact';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { Text } from '../../ui/text.tsx';
import { textOf } from './dialog.tsx';
import { Field } from './field.tsx';

export function splitAtCommas(text: string): string[] {
  return text
    .split(/[,，、]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function RemovableChip({ text, onRemove }: { text: string; onRemove(): void }): JSX.Element {
  return (
    <button type="button" class="tag" aria-label={t('removeChip', { text: quotable(text) })} onClick={onRemove}>
      <span class="clipped">
        <Text most={50}>{text}</Text>
      </span>
      <Icon name="close" />
    </button>
  );
}

interface Props {
  label: string;
  values: readonly string[];
  /** Resolving to `false` keeps what was typed. */
  onAdd(values: string[]): unknown;
  onRemove(value: string): void;
}

/** A set of short texts, such as tags or terms: type to add, click to remove. */
export function ChipsField({ label, values, onAdd, onRemove }: Props): JSX.Element {
  async function addTyped(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if ((await onAdd(splitAtCommas(textOf(new FormData(form), 'typed')))) !== false) form.reset();
  }
  return (
    <div class="stack">
      <form class="field-with-button" onSubmit={addTyped}>
        <Field label={label}>
          <input name="typed" autocomplete="off" required />
        </Field>
        <button type="submit">{t('add')}</button>
      </form>
      {values.length > 0 && (
        <div class="row chips">
          {values.map((value) => (
            <RemovableChip key={value} text={value} onRemove={() => onRemove(value)} />
          ))}
        </div>
      )}
    </div>
  );
}
