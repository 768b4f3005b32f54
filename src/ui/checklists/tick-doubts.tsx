import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { plural, t } from '../i18n.ts';
import { quotable } from '../plain-text.ts';
import { singlePress } from '../single-press.ts';
import type { Ticking } from './use-ticking.ts';

// The next come up as these are answered.
const MOST_ASKED = 10;

/** Asks about each line that the checklist may have under another wording. Neither answer removes anything from it. */
export function TickDoubts({ ticking, onAnswer }: { ticking: Ticking; onAnswer(): void }): JSX.Element | null {
  const { doubts, names, chosen } = ticking;
  // Once shown it stays, or the lines below would move between the two clicks of a double click.
  const isShown = useRef(false);
  isShown.current ||= doubts.length > 0;
  if (doubts.length === 0) return isShown.current ? <p class="tick-doubts settled">{t('noTickToConfirm')}</p> : null;
  return (
    <details class="tick-doubts">
      <summary>{plural('ticksToConfirm', doubts.length)}</summary>
      <ul>
        {doubts.slice(0, MOST_ASKED).map(({ line, tick }) => {
          const pair = { a: quotable(names[line] ?? ''), b: quotable(tick.name ?? tick.text) };
          const answer = (same: boolean): ((event: MouseEvent) => void) =>
            singlePress(() => {
              ticking.answer(line, same);
              onAnswer();
            });
          return (
            <li key={line}>
              <span>{t('tickQuestion', { ...pair, title: quotable(chosen?.title ?? '') })}</span>
              <button type="button" class="quiet" aria-label={t('tickYesLabel', pair)} onClick={answer(true)}>
                {t('tickYes')}
              </button>
              <button type="button" class="quiet" aria-label={t('tickNoLabel', pair)} onClick={answer(false)}>
                {t('tickNo')}
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
