import type { Overlay } from '../overlay.ts';
import { listenEverywhere } from '../pointer.ts';
import { nextControlOf } from './belonging.ts';
import { firstRowOf } from './find-again.ts';
import type { Gatherer } from './gatherer.ts';

// Quick enough to catch the rows that a virtualised list shows while it is scrolled.
const SHORTEST_REST_MS = 60;
// On a long page, reading takes no more than a quarter of the time.
const REST_PER_READING = 3;
const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['hidden', 'class', 'aria-busy'],
};
const CONTROL = 'a, button, input:is([type=submit], [type=button], [type=image]), [role=button], [role=link]';

/** Calls `read` soon after anything that may have changed the list's rows. */
export function watchRows(gatherer: Gatherer, read: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rest = SHORTEST_REST_MS;
  const observer = new MutationObserver(schedule);

  function observe(): void {
    // Changes in a shadow root or a frame are not reported to the page's document.
    const roots = [document, gatherer.found && firstRowOf(gatherer.found)?.getRootNode()];
    for (const root of roots) if (root) observer.observe(root, CHANGES);
  }

  function schedule(): void {
    timer ??= setTimeout(() => {
      const began = performance.now();
      timer = undefined;
      observe();
      read();
      rest = Math.max(SHORTEST_REST_MS, REST_PER_READING * (performance.now() - began));
    }, rest);
  }

  observe();
  // A frame that loads its next page changes nothing that is observed.
  document.addEventListener('load', schedule, { capture: true, signal });
  addEventListener('popstate', schedule, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}

/** Tells the gatherer what the user presses: it says more than the rows do about where the next ones come from. */
export function watchPresses(gatherer: Gatherer, overlay: Overlay, onPress: () => void, signal: AbortSignal): void {
  function onClick(target: Element, event: Event): void {
    const control = target.closest(CONTROL);
    const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
    if (!control || overlay.owns(event) || ctrlKey || metaKey || shiftKey) return;
    const { found } = gatherer;
    const label = control.textContent?.trim() ?? '';
    const isInRow = found?.rows.some((row) => row.some((node) => node.contains(control)));
    if (found && !isInRow && nextControlOf(found)?.contains(control)) gatherer.expect('next');
    else gatherer.expect(found && !isInRow && /^\d+$/.test(label) ? Number(label) : 'elsewhere');
    onPress();
  }
  function onKey(_target: Element, event: Event): void {
    if ((event as KeyboardEvent).key !== 'Enter' || overlay.owns(event)) return;
    gatherer.expect('elsewhere');
    onPress();
  }
  listenEverywhere('click', onClick, signal);
  listenEverywhere('keydown', onKey, signal);
  addEventListener('popstate', () => gatherer.expect('elsewhere'), { signal });
}
