import type { JSX } from 'preact';
import { t } from './i18n.ts';
import { quotable } from './plain-text.ts';
import { singlePress } from './single-press.ts';

interface Props {
  names: [a: string, b: string];
  doubtful: boolean | undefined;
  onDecide(same: boolean): void;
}

/** Unpair, and for a doubtful pair Confirm before it. */
export function PairButtons({ names: [a, b], doubtful, onDecide }: Props): JSX.Element {
  const names = { a: quotable(a), b: quotable(b) };
  return (
    <>
      {doubtful && (
        <button
          type="button"
          class="quiet"
          aria-label={t('confirmItems', names)}
          onClick={singlePress(() => onDecide(true))}
        >
          {t('confirmPair')}
        </button>
      )}
      <button
        type="button"
        class="quiet"
        aria-label={t('partItems', names)}
        onClick={singlePress(() => onDecide(false))}
      >
        {t('part')}
      </button>
    </>
  );
}
