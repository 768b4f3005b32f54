import { element } from './dom.ts';
import { type Box, boxOfRows, grow, intersects, viewport } from './geometry.ts';
import type { Draw } from './overlay.ts';

const MARGIN = 6;
const MARK_MARGIN = 1;
// Pages move things without scrolling: pictures load, apps navigate.
const RECHECK_MS = 300;
// Each of them is measured on every scroll.
const MOST_ROWS_MARKED = 500;

type Rows = readonly Node[][];

/** Calls `place` as soon as the layer is drawn, and again whenever the rows may have moved. */
export function follow(rows: Rows, place: () => void, signal: AbortSignal): void {
  for (const owner of new Set([document, rows[0]?.[0]?.ownerDocument])) {
    owner?.addEventListener('scroll', place, { capture: true, passive: true, signal });
  }
  const timer = setInterval(place, RECHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  queueMicrotask(place);
}

/** The box to draw round some rows; `undefined` while they are out of sight. */
export function outlineBox(rows: Rows, margin = MARGIN): Box | undefined {
  const box = boxOfRows(rows);
  return box && intersects(box, viewport()) ? grow(box, margin) : undefined;
}

export function frame({ left, top, right, bottom }: Box, kind = ''): HTMLElement {
  const drawn = element('div', { className: `outline ${kind}` });
  drawn.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  return drawn;
}

function framesRound(groups: Rows[], kind: string, margin?: number): Draw {
  return (signal) => {
    const frames = element('div');
    const boxes = (): Box[] => groups.flatMap((rows) => outlineBox(rows, margin) ?? []);
    follow(groups[0] ?? [], () => frames.replaceChildren(...boxes().map((box) => frame(box, kind))), signal);
    return frames;
  };
}

/** One outline round all of the rows. */
export const highlight = (rows: Rows, kind = 'strong'): Draw => framesRound([rows], kind);

/** An outline round each row, which shows where one line ends and the next begins. */
export function markEach(rows: Rows): Draw {
  if (rows.length > MOST_ROWS_MARKED) return highlight(rows);
  return framesRound(
    rows.map((row) => [row]),
    'strong mark',
    MARK_MARGIN,
  );
}
