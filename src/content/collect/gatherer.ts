import type { DetectedList } from '../../detection/detected-list.ts';
import { lineageOf } from '../../detection/page/flat-tree.ts';
import { pageAddress } from '../../list/address.ts';
import { linesFingerprint } from '../../list/fingerprint.ts';
import type { Collecting } from '../../messages/collecting.ts';
import { findAgain, findLeftovers, firstRowOf, isInSeries } from './find-again.ts';
import { type Gathered, mergeBatch } from './merge.ts';

// Quick enough to catch the rows that a virtualised list shows while it is scrolled.
const SHORTEST_REST_MS = 60;
// On a long page, reading takes no more than a quarter of the time.
const REST_PER_READING = 3;
const CHANGES = { subtree: true, childList: true, characterData: true, attributeFilter: ['hidden', 'class'] };

/** Reads one list again and again, and merges what it finds. */
export interface Gatherer {
  gathered: Gathered;
  /** The list as last seen; `undefined` on a page that does not hold it. */
  found?: DetectedList;
  /** How many times the rows on the page have changed. */
  changes: number;
  read(): void;
  /** Whether the last rows were too few to be sure that they are lines. */
  isUnsure(): boolean;
  /** The next rows come from pressing Next, wherever that leads. */
  expectPage(): void;
}

export function createGatherer(
  state: Collecting,
  onRead: (hasChanged: boolean) => void,
  start?: DetectedList,
): Gatherer {
  const { lines, columns } = state.list;
  const first = start?.list ?? state.list;
  let [isExpected, isNewPage] = [state.turnedAt > 0, true];
  let [address, seen, scrolled] = ['', '', 0];
  // One or two rows may be a "Loading…" note, so they stand only until the same page shows a list.
  let beforeLeftovers: Gathered | undefined;

  function merge(found: DetectedList, isLeftover: boolean): void {
    const here = pageAddress(location.href);
    const top = [...lineageOf(found.container)].reduce((total, { scrollTop }) => total + scrollTop, scrollY);
    const base = (here === address && !isExpected && beforeLeftovers) || gatherer.gathered;
    isNewPage ||= here !== address || beforeLeftovers !== undefined;
    gatherer.gathered = mergeBatch(base, { ...found.list, isNewPage, isAbove: top < scrolled });
    beforeLeftovers = isLeftover ? base : undefined;
    [address, scrolled, isNewPage, isExpected] = [here, top, false, false];
    gatherer.changes++;
  }

  const gatherer: Gatherer = {
    gathered: { lines, columns, shown: [], gaps: [], ranksRestart: state.ranksRestart },
    found: start,
    changes: 0,
    read() {
      const belongs = isExpected || address === pageAddress(location.href) || isInSeries(first);
      const whole = belongs ? findAgain(first, state.place, gatherer.found?.container) : undefined;
      const found = whole ?? (belongs ? (start && !seen ? start : findLeftovers(first, state.place)) : undefined);
      gatherer.found = found;
      const now = found ? linesFingerprint(found.list.lines) : seen;
      const hasChanged = now !== seen;
      seen = now;
      if (found && hasChanged) merge(found, !whole && found !== start);
      onRead(hasChanged);
    },
    isUnsure: () => beforeLeftovers !== undefined,
    expectPage() {
      isExpected = isNewPage = true;
    },
  };
  return gatherer;
}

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
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}
