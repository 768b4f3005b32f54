import type { JSX } from 'preact';
import { t } from '../i18n.ts';
import { quotable } from '../plain-text.ts';
import type { Ticking } from './use-ticking.ts';
import './checklists.css';

/** Without `ticking` it only keeps its place, while the checklists are read. */
export function TickBox({ ticking, line }: { ticking: Ticking | undefined; line: number }): JSX.Element {
  if (!ticking) return <span class="tick-box" />;
  const state = ticking.states[line];
  const name = quotable(ticking.names[line] ?? '');
  const doubt = state === 'doubtful' ? t('mayBeTicked') : undefined;
  return (
    <label class={`tick-box ${state}`} title={doubt}>
      <input
        type="checkbox"
        aria-label={t('tickItem', { name })}
        checked={state === 'ticked'}
        indeterminate={state === 'doubtful'}
        disabled={ticking.isReadOnly}
        onChange={() => ticking.toggle(line)}
      />
    </label>
  );
}
