import type { DetectedList } from '../detection/detected-list.ts';
import { listAt } from '../detection/list-at.ts';
import type { ButtonSwitch } from './button-switch.ts';
import type { Overlay } from './overlay.tsx';
import { listenEverywhere } from './pointer.ts';
import { type MenuItem, SaveBar } from './save-bar.tsx';

// A pointer that only passes by starts no work.
const REST_MS = 120;
// Time to cross the gap between a list and its button.
const LINGER_MS = 700;
// Reading so long a list again for each row that the pointer crosses would be felt.
const LONG_LIST = 200;

export interface HoverActions {
  save(pointed: Element): void;
  menu(pointed: Element): MenuItem[];
}

export interface Hover {
  hide(): void;
  /** Keeps the button away until `until` is aborted. */
  suspend(until: AbortSignal): void;
}

function findList(target: Element): DetectedList | undefined {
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
  let suspension: AbortSignal | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: Element | undefined;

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
    shown = found;
    const closing = (run: () => void) => (): void => {
      hide();
      run();
    };
    const menu = actions.menu(target).map(({ label, run }) => ({ label, run: closing(run) }));
    overlay.show(
      'hover',
      <SaveBar key={found.container} rows={found.rows} menu={menu} onSave={closing(() => actions.save(target))} />,
    );
  }

  async function consider(target: Element, hasLingered = false): Promise<void> {
    if (signal.aborted) return;
    const found = findList(target);
    const leaves = shown !== undefined && found?.container !== shown.container;
    if (leaves && !found && !hasLingered) return after(LINGER_MS, () => consider(target, true));
    if (!found) return hide();
    const isShown = await button.isShown();
    if (latest !== target) return;
    if (isShown) show(found, target);
    else hide();
  }

  listenEverywhere(
    'pointerover',
    (target, event) => {
      const isSuspended = suspension !== undefined && !suspension.aborted;
      if (isSuspended || button.isKnownOff()) return shown && hide();
      latest = target;
      const staysInLongList = shown && shown.rows.length > LONG_LIST && shown.container.contains(target);
      if (overlay.owns(event) || staysInLongList) clearTimeout(timer);
      else after(REST_MS, () => consider(target));
    },
    signal,
  );
  document.documentElement.addEventListener('pointerleave', () => shown && after(LINGER_MS, hide), { signal });
  addEventListener('keydown', ({ key }: KeyboardEvent) => key === 'Escape' && hide(), { signal });

  return {
    hide,
    suspend(until) {
      suspension = until;
      hide();
    },
  };
}
