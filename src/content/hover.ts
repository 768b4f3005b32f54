import type { DetectedList } from '../detection/detected-list.ts';
import { listAt } from '../detection/list-at.ts';
import type { ButtonSwitch } from './button-switch.ts';
import type { Overlay } from './overlay.ts';
import { listenEverywhere } from './pointer.ts';
import { saveBar } from './save-bar.ts';

// A pointer that only passes by starts no work.
const REST_MS = 120;
// Time to cross the gap between a list and its button.
const LINGER_MS = 700;
// Reading so long a list again for each row that the pointer crosses would be felt.
const LONG_LIST = 200;

type PointedAction = (pointed: Element) => unknown;

export interface HoverActions {
  save: PointedAction;
  menu(): { label: string; run: PointedAction }[];
}

export interface Hover {
  hide(): void;
}

/** The list at an element that is only pointed at. */
export function findList(target: Element): DetectedList | undefined {
  try {
    return target.isConnected ? listAt(target, { url: location.href }) : undefined;
  } catch {
    // Nobody asked for anything yet. The popup and the shortcut name the cause.
    return undefined;
  }
}

/** Outlines the list that the pointer rests on, and offers to save it. */
export function watchHover(overlay: Overlay, button: ButtonSwitch, actions: HoverActions, signal: AbortSignal): Hover {
  let shown: DetectedList | undefined;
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

  function show(found: DetectedList, target: Element): void {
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
    const found = findList(target);
    const leaves = shown !== undefined && found?.container !== shown.container;
    if (leaves && !found && !hasLingered) return after(LINGER_MS, () => consider(target, true));
    if (!found || isBusy()) return hide();
    const isShown = await button.isShown();
    if (latest !== target) return;
    if (isShown) show(found, target);
    else hide();
  }

  listenEverywhere(
    'pointerover',
    (target, event) => {
      if (isBusy() || button.isKnownOff()) return shown && hide();
      latest = target;
      const staysInLongList = shown && shown.rows.length > LONG_LIST && shown.container.contains(target);
      if (overlay.owns(event) || staysInLongList) clearTimeout(timer);
      else after(REST_MS, () => consider(target));
    },
    signal,
  );
  document.documentElement.addEventListener('pointerleave', () => shown && after(LINGER_MS, hide), { signal });
  addEventListener('keydown', ({ key }: KeyboardEvent) => key === 'Escape' && hide(), { signal });

  return { hide };
}
