import { describeError, t } from '../ui/i18n.ts';
import { button, type Command, element, icon, iconButton } from './dom.ts';
import type { Overlay } from './overlay.ts';

const SHOWN_MS = 10_000;

export interface Note {
  text: string;
  /** A `busy` note stays until it is replaced, and an `error` until it is closed. */
  tone?: 'busy' | 'done' | 'error';
  actions?: Command[];
}

export function tell(overlay: Overlay, { text, tone, actions = [] }: Note): void {
  const close = (): void => overlay.show('toast', null);
  overlay.show('toast', (signal) => {
    const status = element('span', { role: 'status' });
    const toast = element(
      'section',
      { className: `sheet toast ${tone ?? ''}`, ariaLabel: 'Listkin' },
      tone === 'done' && icon('check'),
      status,
      ...actions.map(({ label, run }) => button(label, run, 'quiet')),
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
