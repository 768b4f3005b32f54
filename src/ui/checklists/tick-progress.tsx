import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { plural, t } from '../i18n.ts';
import { ChecklistPicker } from './checklist-picker.tsx';
import { TickDoubts } from './tick-doubts.tsx';
import type { Ticking } from './use-ticking.ts';
import './checklists.css';

interface Props {
  /** Without it the progress only keeps its place. */
  ticking: Ticking | undefined;
  /** The view shows no lines, so there are none to hide. */
  hasNoLines?: boolean;
}

/** "Watched · 14 of 50 ticked", with the choice of checklist. The title stands apart, so any title reads well. */
export function TickProgress({ ticking, hasNoLines }: Props): JSX.Element {
  const status = useRef<HTMLSpanElement>(null);
  if (!ticking) return <div class="tick-progress" />;
  const [count, total] = [ticking.states.filter((state) => state === 'ticked').length, ticking.states.length];
  return (
    <div class="tick-progress">
      <div class="row">
        {!ticking.chosen && <span class="muted">{t('tickHint')}</span>}
        <ChecklistPicker ticking={ticking} />
        {ticking.chosen && (
          <>
            <span ref={status} class="tick-count" tabIndex={-1}>
              {plural('tickedOf', count, { total })}
              <span class="tick-bar" style={{ '--share': count / Math.max(total, 1) }} />
            </span>
            {!hasNoLines && (
              <label class="choice push hide-ticked">
                <input
                  type="checkbox"
                  aria-label={t('hideTicked')}
                  checked={ticking.hidesTicked}
                  onChange={({ currentTarget }) => ticking.hideTicked(currentTarget.checked)}
                />
                <span class="long">{t('hideTicked')}</span>
                <span class="short">{t('hideTickedShort')}</span>
              </label>
            )}
          </>
        )}
      </div>
      <TickDoubts key={ticking.chosen?.id} ticking={ticking} onAnswer={() => status.current?.focus()} />
    </div>
  );
}
