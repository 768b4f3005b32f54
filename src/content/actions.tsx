import type { DetectedList } from '../detection/detected-list.ts';
import { listAt } from '../detection/list-at.ts';
import { siteOf } from '../list/address.ts';
import type { PageRequests } from '../messages/requests.ts';
import { t } from '../ui/i18n.ts';
import { createButtonSwitch } from './button-switch.ts';
import { boxOfRows, elementOf, intersects, viewport } from './geometry.ts';
import { watchHover } from './hover.tsx';
import { Highlight } from './outline.tsx';
import { createOverlay } from './overlay.tsx';
import { innermost, listenEverywhere } from './pointer.ts';
import { captureHere, readPage, saveAndConfirm } from './save.ts';
import { attempt, tell } from './toast.tsx';

// The pointer has moved on to the context menu by the time its item is chosen.
const RIGHT_CLICK_COUNTS_MS = 15_000;

export interface Actions {
  requests: PageRequests;
  /** Outlines one of the lists last given to the popup, or none. */
  highlight(index?: number): void;
}

/** Wires up everything that the user can do on a page. Until they do, it only listens. */
export function startActions(signal: AbortSignal): Actions {
  const overlay = createOverlay(signal);
  const button = createButtonSwitch(signal);
  let offered: DetectedList[] = [];
  let rightClick: { target: Element; at: number } | undefined;

  const listOf = (element?: Element): DetectedList | undefined =>
    element?.isConnected ? listAt(element, { url: location.href }) : undefined;

  async function save(found: DetectedList | undefined): Promise<void> {
    if (found) await saveAndConfirm(overlay, captureHere(found.list, 'page'));
    else tell(overlay, { text: t('noListHere') });
  }

  async function setButton(shown: boolean): Promise<void> {
    await button.set(shown);
    const undo = { label: t('undo'), run: () => attempt(overlay, () => setButton(true)) };
    const site = siteOf(location.href);
    tell(overlay, shown ? { text: t('buttonBack', { site }) } : { text: t('buttonHidden', { site }), actions: [undo] });
  }

  const hover = watchHover(
    overlay,
    button,
    {
      // Read again: the page may have changed since the pointer came.
      save: (pointed) => attempt(overlay, () => save(listOf(pointed))),
      menu: () => [{ label: t('hideButtonHere'), run: () => attempt(overlay, () => setButton(false)) }],
    },
    signal,
  );
  const noteRightClick = (target: Element): void => {
    rightClick = { target, at: Date.now() };
  };
  listenEverywhere('contextmenu', noteRightClick, signal);

  function listInMind(): DetectedList | undefined {
    const clicked = rightClick && Date.now() - rightClick.at < RIGHT_CLICK_COUNTS_MS ? rightClick.target : undefined;
    rightClick = undefined;
    return listOf(clicked) ?? listOf(innermost(':hover')) ?? listOf(innermost(':focus')) ?? readPage()[0];
  }

  return {
    requests: {
      readLists() {
        offered = readPage();
        return { lists: offered.map(({ list }) => list) };
      },
      saveAtPointer: () => void attempt(overlay, () => save(listInMind())),
      forgetButtonSwitch() {
        button.forget();
        hover.hide();
      },
    },
    highlight(index) {
      const rows = index === undefined ? undefined : offered[index]?.rows;
      overlay.show('highlight', rows ? <Highlight rows={rows} /> : null);
      const box = rows && boxOfRows(rows);
      if (box && !intersects(box, viewport())) elementOf(rows[0]?.[0])?.scrollIntoView({ block: 'center' });
    },
  };
}
