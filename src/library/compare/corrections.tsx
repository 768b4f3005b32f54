import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { correctionKey } from '../../list/corrections.ts';
import type { DetailedList } from '../../list/model.ts';
import { decideJob } from '../../ui/correcting.ts';
import { t } from '../../ui/i18n.ts';
import { CorrectionRow } from '../parts/correction-row.tsx';
import { Select } from '../parts/field.tsx';
import { useLibrary } from '../shell/library.ts';
import { correctionsBetween } from './corrections-between.ts';

const SCOPES = ['lists', 'always'] as const;

export function Corrections({ a, b }: { a: DetailedList; b: DetailedList }): JSX.Element | null {
  const { store, settings, perform } = useLibrary();
  const shown = useMemo(() => correctionsBetween(a, b, settings.corrections), [a, b, settings.corrections]);
  if (shown.length === 0) return null;
  return (
    <div class="stack">
      <h2>{t('yourCorrections')}</h2>
      <ul class="card panel stack">
        {shown.map(({ correction, always, findsLines, copies }) => (
          <CorrectionRow key={`${always} ${correctionKey(correction)}`} correction={correction} copies={copies}>
            {findsLines ? (
              <Select
                label={t('holds')}
                value={always ? 'always' : 'lists'}
                options={SCOPES.map((scope) => [scope, t(`scope_${scope}`)] as const)}
                onChange={(scope) =>
                  perform(decideJob(store, { a, b, correction, always: scope === 'always' }, copies))
                }
              />
            ) : (
              <span class="muted">{t('linesGone')}</span>
            )}
          </CorrectionRow>
        ))}
      </ul>
    </div>
  );
}
