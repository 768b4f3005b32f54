import { type Glance, glanceAt } from '../detection/glance.ts';
import type { ButtonSwitch } from './button-switch.ts';
import type { Overlay } from './overlay.ts';
import { listenEverywhere } from './pointer.ts';
import { saveBar } from './save-bar.ts';

// A pointer that only passes by starts no work.
const REST_MS = 120;
// Time to cross the gap between a list and its button.
const LINGER_MS = 700;

type PointedAction = (pointed: Element) => unknown;

export interface HoverActions {
  save: PointedAction;
  menu(): { label: string; run: PointedAction }[];
}

export interface Hover {
  hide(): void;
}

/** Offers to save the list that the pointer rests on. */
export function watchHover(overlay: Overlay, button: ButtonSwitch, actions: HoverActions, signal: AbortSignal): Hover {
  let shown: Glance | undefined;
  let pointed: Element | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: Element | undefined;

  const isBusy = (): boolean => (['pick', 'collect', 'panel'] as const).some(overlay.has);

  function after(delay: number, run: () => unknown): void {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  }

  function hide(): void {
    clearTimeout(timer);
    shown = latest = undefined;
    overlay.show('hover', null);
  }

  function show(found: Glance, target: Element): void {
    pointed = target;
    const isSame = shown?.container === found.container && shown.rows.at(-1)?.[0] === found.rows.at(-1)?.[0];
    if (isSame) return;
    shown = found;
    const closing = (run: PointedAction) => (): void => {
      hide();
      run(pointed ?? target);
    };
    const menu = actions.menu().map(({ label, run }) => ({ label, run: closing(run) }));
    overlay.show('hover', saveBar(found.rows, menu, closing(actions.save)));
  }

  async function consider(target: Element, hasLingered = false): Promise<void> {
    if (signal.aborted) return;
    const glance = glanceAt(target);
    const found = glance?.isPlain ? glance : undefined;
    const leaves = shown !== undefined && found?.container !== shown.container;
    if (leaves && !found && !hasLingered) return after(LINGER_MS, () => consider(target, true));
    if (!found || isBusy()) return hide();
    const isShown = await button.isShown();
    if (latest !== target) return;
    // Placing the button forces a layout, which gets a task of its own.
    if (isShown) after(0, () => show(found, target));
    else hide();
  }

  listenEverywhere(
    'pointerover',
    (target, event) => {
      if (isBusy() || button.isKnownOff()) return shown && hide();
      latest = target;
      const isBetweenRows = target === shown?.container;
      if (overlay.owns(event) || isBetweenRows) clearTimeout(timer);
      else after(REST_MS, () => consider(target));
    },
    signal,
  );
  document.documentElement.addEventListener('pointerleave', () => shown && after(LINGER_MS, hide), { signal });
  addEventListener('keydown', ({ key }: KeyboardEvent) => key === 'Escape' && hide(), { signal });

  return { hide };
}
