import type { JSX } from 'preact';
import type { Comparison } from '../similarity/compare.ts';
import { formatPercent } from './format.ts';
import { t } from './i18n.ts';
import './score.css';

const PARTS = ['lines', 'title', 'page'] as const;

export function ScoreRing({ comparison: { score, similar } }: { comparison: Comparison }): JSX.Element {
  return (
    <span class={similar ? 'score-ring similar' : 'score-ring'} style={{ '--share': score }}>
      <span>
        <span class="unseen">{t('score')} </span>
        {formatPercent(score)}
      </span>
    </span>
  );
}

/** How many of the score's points came from the lines, the list titles and the pages. */
export function ScoreParts({ comparison: { parts } }: { comparison: Comparison }): JSX.Element {
  return (
    <div class="score-parts">
      <div class="score-bar">
        {PARTS.map((part) => (
          <span key={part} class={part} style={{ width: `${parts[part] * 100}%` }} />
        ))}
      </div>
      <ul class="row" aria-label={t('scoreParts')}>
        {PARTS.map((part) => (
          <li key={part} class={part}>
            {t(`scorePart_${part}`)} <b>+{formatPercent(parts[part])}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
