import { describeError, t } from '../ui/i18n.ts';
import { button, type Command, element, icon, iconButton } from './dom.ts';
import type { Overlay } from './overlay.ts';
import { undoKeyName, watchUndoKey } from './undo-key.ts';

const SHOWN_MS = 10_000;

export interface Note {
  text: string;
  /** A `busy` note stays until it is replaced, and an `error` until it is closed. */
  tone?: 'busy' | 'done' | 'error';
  /** Offered as a button, and by the undo key for as long as the note is shown. */
  undo?(): unknown;
  actions?: Command[];
}

function undoButton(undo: () => unknown, signal: AbortSignal): HTMLElement {
  const control = element('span', { className: 'undo' }, button(t('undo'), undo, 'quiet'));
  control.append(element('kbd', {}, undoKeyName()));
  watchUndoKey(control, undo, signal);
  return control;
}

export function tell(overlay: Overlay, { text, tone, undo, actions = [] }: Note): void {
  const close = (): void => overlay.show('toast', null);
  overlay.show('toast', (signal) => {
    const status = element('span', { role: 'status' });
    const toast = element(
      'section',
      { className: `sheet toast ${tone ?? ''}`, ariaLabel: 'Listkin' },
      tone === 'done' && icon('check'),
      status,
      ...actions.map(({ label, run }) => button(label, run, 'quiet')),
      undo && undoButton(undo, signal),
      iconButton('close', t('close'), close, 'quiet'),
    );
    // Screen readers announce a change in a live region, not a region that arrives full.
    setTimeout(() => status.append(text));
    if (tone !== 'busy' && tone !== 'error') {
      const timer = setInterval(() => toast.matches(':hover, :focus-within') || close(), SHOWN_MS);
      signal.addEventListener('abort', () => clearInterval(timer));
    }
    return toast;
  });
}

/** Runs `work`, and tells the user if it fails. */
export async function attempt(overlay: Overlay, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    tell(overlay, { text: describeError(error), tone: 'error' });
  }
}
