import type { JSX } from 'preact';
import type { Difference } from '../../analysis/difference.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';

/** The usual reading of a correlation: each band starts at its number. */
const BANDS = [
  [0.995, 'same'],
  [0.6, 'close'],
  [0.25, 'loose'],
  [-0.25, 'none'],
  [-Infinity, 'opposed'],
] as const;

export function Agreement({ difference: { agreement } }: { difference: Difference }): JSX.Element {
  const band = agreement === null ? undefined : BANDS.find(([from]) => agreement >= from)?.[1];
  return (
    <div class="agreement">
      <span class="eyebrow">{t('rankAgreement')}</span>
      <strong>{agreement === null ? '–' : formatNumber(agreement, 2)}</strong>
      <span class="muted">{t(`agreement_${band ?? 'unknown'}`)}</span>
    </div>
  );
}
