import type { RowMark } from '../messages/requests.ts';
import { element } from './dom.ts';
import { type Box, grow } from './geometry.ts';
import { follow } from './outline.ts';
import type { Draw } from './overlay.ts';
import { rowsInSight } from './rows-in-sight.ts';

// Each has a shape of its own, on a grid of 16, so that colour is not all that tells them apart.
const LOOKS: Record<RowMark, { colour: string; sign: string; dashes: number[] }> = {
  seen: { colour: '#0d8471', sign: 'M4.5 8.3l2.4 2.4 4.6-5', dashes: [] },
  doubtful: { colour: '#b36200', sign: 'M5.8 6.2a2.2 2.2 0 113.3 1.9Q8 8.6 8 9.3M8 11.9v.1', dashes: [4, 3] },
  new: { colour: '#2f66d0', sign: 'M8 4.5v7M4.5 8h7', dashes: [] },
};
const BADGE = 16;
const TINT = 0.12;
const CORNER = 4;
// Enough to tell that a page has put another item into a row, while a price or a date further on may change.
const OPENING_CHARACTERS = 40;

const openingOf = (row: readonly Node[]): string =>
  row
    .map(({ textContent }) => textContent)
    .join('')
    .replace(/\s+/g, '')
    .slice(0, OPENING_CHARACTERS);

function paint(pen: CanvasRenderingContext2D, box: Box, mark: RowMark): void {
  const { colour, sign, dashes } = LOOKS[mark];
  const { left, top, right, bottom } = grow(box, -0.5);
  pen.save();
  pen.fillStyle = pen.strokeStyle = colour;
  pen.beginPath();
  pen.roundRect(left - CORNER, top, right - left + CORNER, bottom - top, CORNER);
  pen.setLineDash(dashes);
  pen.stroke();
  pen.globalAlpha = TINT;
  pen.fill();
  pen.globalAlpha = 1;
  pen.setLineDash([]);
  // At the row's end, where it hides neither a rank nor the start of a name.
  pen.translate(right - BADGE - 2, top + Math.min(CORNER, (bottom - top - BADGE) / 2));
  pen.beginPath();
  pen.arc(BADGE / 2, BADGE / 2, BADGE / 2, 0, 2 * Math.PI);
  pen.fill();
  pen.strokeStyle = '#fff';
  pen.lineWidth = 1.8;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(sign));
  pen.restore();
}

/**
 * Marks rows, each by its entry in `marks`, until Escape calls `remove`. They are painted on one canvas as large as
 * the window, and every row is measured whether it is marked or not. So nothing that a page can observe, such as
 * layout shifts or what covers its elements, depends on which rows they are.
 */
export function rowMarks(rows: readonly Node[][], marks: readonly (RowMark | null)[], remove: () => void): Draw {
  return (signal) => {
    const canvas = element('canvas', { className: 'row-marks', ariaHidden: 'true' });
    const pen = canvas.getContext('2d');
    const openings = rows.map(openingOf);
    function draw(): void {
      const { clientWidth, clientHeight } = canvas;
      const inSight = rowsInSight(rows).filter(({ at }) => openingOf(rows[at] ?? []) === openings[at]);
      // Setting the size also clears it.
      [canvas.width, canvas.height] = [clientWidth * devicePixelRatio, clientHeight * devicePixelRatio];
      pen?.scale(devicePixelRatio, devicePixelRatio);
      for (const { at, box } of inSight) {
        const mark = marks[at];
        if (pen && mark) paint(pen, box, mark);
      }
    }
    follow(rows, draw, signal);
    addEventListener('resize', draw, { signal });
    for (const owner of new Set([document, rows[0]?.[0]?.ownerDocument])) {
      const onKey = ({ key, isTrusted }: KeyboardEvent): unknown => isTrusted && key === 'Escape' && remove();
      owner?.defaultView?.addEventListener('keydown', onKey, { capture: true, signal });
    }
    return canvas;
  };
}
