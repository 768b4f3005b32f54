import type { JSX } from 'preact';
import { correctionKey } from '../../list/corrections.ts';
import { t } from '../../ui/i18n.ts';
import { CorrectionRow } from '../parts/correction-row.tsx';
import { useLibrary } from '../shell/library.ts';

export function AlwaysCorrections(): JSX.Element {
  const { corrections } = useLibrary().settings;
  return (
    <section class="card panel stack narrow">
      <h2>{t('alwaysCorrections')}</h2>
      <p class="muted">{t(corrections.length > 0 ? 'alwaysCorrectionsHint' : 'noAlwaysCorrections')}</p>
      {corrections.length > 0 && (
        <ul>
          {corrections.toReversed().map((correction) => (
            <CorrectionRow key={correctionKey(correction)} correction={correction} copies={[{ correction }]} />
          ))}
        </ul>
      )}
    </section>
  );
}
