import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeError, t } from '../ui/i18n.ts';
import { Icon } from '../ui/icon.tsx';
import { byUser, type Overlay } from './overlay.tsx';
import type { MenuItem } from './save-bar.tsx';

const SHOWN_MS = 10_000;

export interface Note {
  text: string;
  /** A `busy` note stays until it is replaced, and an `error` until it is closed. */
  tone?: 'busy' | 'done' | 'error';
  actions?: MenuItem[];
}

function Toast({ note, onClose }: { note: Note; onClose(): void }): JSX.Element {
  const [isHeld, setIsHeld] = useState(false);
  // Screen readers announce a change in a live region, not a region that arrives full.
  const [isLive, setIsLive] = useState(false);
  useEffect(() => setIsLive(true), []);
  useEffect(() => {
    if (isHeld || note.tone === 'busy' || note.tone === 'error') return;
    const timer = setTimeout(onClose, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [note, isHeld]);
  const [hold, release] = [() => setIsHeld(true), () => setIsHeld(false)];
  return (
    <section
      class={`sheet toast ${note.tone ?? ''}`}
      aria-label="Listkin"
      onPointerEnter={hold}
      onPointerLeave={release}
      onFocusIn={hold}
      onFocusOut={release}
    >
      {note.tone === 'done' && <Icon name="check" />}
      <span role="status">{isLive && note.text}</span>
      {note.actions?.map(({ label, run }) => (
        <button key={label} type="button" class="quiet" onClick={byUser(run)}>
          {label}
        </button>
      ))}
      <button type="button" class="quiet" aria-label={t('close')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </section>
  );
}

export function tell(overlay: Overlay, note: Note): void {
  overlay.show('toast', <Toast note={note} onClose={() => overlay.show('toast', null)} />);
}

/** Runs `work`, and tells the user if it fails. */
export async function attempt(overlay: Overlay, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    tell(overlay, { text: describeError(error), tone: 'error' });
  }
}
