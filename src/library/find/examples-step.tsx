import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { RemovableChip } from '../parts/chips.tsx';
import { Dialog, type DialogProps, textOf, useDialog } from '../parts/dialog.tsx';
import { Field } from '../parts/field.tsx';
import { ListPicker } from '../parts/list-picker.tsx';
import { useLibrary } from '../shell/library.ts';
import { askForAccess } from '../web/host-access.ts';
import { type ChangePlan, MOST_EXAMPLES, type Plan, type Sample } from './plan.ts';
import { sampleOfList, sampleOfPage, sampleOfPdf } from './samples.ts';
import { typedAddress } from './seeds.ts';

export interface StepProps {
  plan: Plan;
  change: ChangePlan;
}

export function ExamplesStep({ plan: { samples }, change }: StepProps): JSX.Element {
  const { perform } = useLibrary();
  const [dialog, openDialog] = useDialog();
  const picker = useRef<HTMLInputElement>(null);
  const without = (all: Sample[], { key }: Sample): Sample[] => all.filter((other) => other.key !== key);
  const add = (sample: Sample): void =>
    change((plan) => ({ samples: [...without(plan.samples, sample), sample].slice(0, MOST_EXAMPLES) }));

  async function addPage(fields: FormData): Promise<void> {
    const address = typedAddress(textOf(fields, 'address'));
    await askForAccess([address]);
    add(await sampleOfPage(address));
  }
  function addPdfs({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])].slice(0, MOST_EXAMPLES - samples.length);
    input.value = '';
    void perform(async ({ onProgress, signal }) => {
      for (const [done, file] of files.entries()) {
        onProgress({ done, total: files.length });
        const sample = await sampleOfPdf(file);
        signal.throwIfAborted();
        add(sample);
      }
      return plural('pdfsRead', files.length);
    }, t('readingPdf'));
  }
  const listDialog = (props: DialogProps): JSX.Element => (
    <ListPicker {...props} title={t('addSavedList')} onPick={(list) => add(sampleOfList(list.id, list))} />
  );
  const pageDialog = (props: DialogProps): JSX.Element => (
    <Dialog {...props} title={t('addWebPage')} action={t('fetchPage')} onSubmit={addPage}>
      <Field label={t('address')} hint={t('fetchWhy')}>
        <input name="address" inputMode="url" autocomplete="off" required />
      </Field>
    </Dialog>
  );

  const isFull = samples.length >= MOST_EXAMPLES;
  return (
    <section class="card panel stack">
      <h2>{t('examplesStep')}</h2>
      {samples.length === 0 && <p class="muted">{t('examplesHint', { limit: MOST_EXAMPLES })}</p>}
      {samples.length > 0 && (
        <div class="row chips">
          {samples.map((sample) => (
            <RemovableChip
              key={sample.key}
              text={sample.name}
              onRemove={() => change((plan) => ({ samples: without(plan.samples, sample) }))}
            />
          ))}
        </div>
      )}
      <div class="row">
        {(
          [
            ['addSavedList', () => openDialog(listDialog)],
            ['addWebPage', () => openDialog(pageDialog)],
            ['addPdf', () => picker.current?.click()],
          ] as const
        ).map(([label, run]) => (
          <button key={label} type="button" disabled={isFull} onClick={run}>
            <Icon name="plus" /> {t(label)}
          </button>
        ))}
        <input ref={picker} type="file" accept=".pdf,application/pdf" multiple hidden onChange={addPdfs} />
      </div>
      {dialog}
    </section>
  );
}
