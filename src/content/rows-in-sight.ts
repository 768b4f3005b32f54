import { lineageOf } from '../detection/page/flat-tree.ts';
import { remembering } from '../text/tally.ts';
import { type Box, boxOfRows, elementOf, intersects, viewport } from './geometry.ts';

// Measuring 50,000 rows on each scroll would stall the page, so a long list is passed over a run at a time.
const MOST_ROWS_MEASURED = 500;
const ROWS_IN_RUN = 100;
// A thinner sliver of a row has no room for a mark.
const LEAST_HEIGHT = 12;

const common = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** What the scrollers and frames round an element leave of the window. */
function windowAt(inner: Element): Box {
  let box = viewport();
  const { body, documentElement, defaultView } = inner.ownerDocument;
  for (const outer of lineageOf(inner)) {
    if (outer.ownerDocument !== inner.ownerDocument) break;
    const { overflow, position, display } = getComputedStyle(outer);
    // The root's overflow is the window's own, and so is the body's unless the root has one.
    const isWindow =
      outer === documentElement || (outer === body && getComputedStyle(documentElement).overflow === 'visible');
    const clips = overflow !== 'visible' && !isWindow && display !== 'inline' && display !== 'contents';
    if (clips) box = common(box, boxOfRows([[outer]]) ?? { ...box, bottom: box.top });
    if (position === 'fixed') break;
  }
  const frame = inner.ownerDocument === document ? null : defaultView?.frameElement;
  return frame ? common(common(box, boxOfRows([[frame]]) ?? box), windowAt(frame)) : box;
}

/** The box of whatever the page has pinned over `owner` at a point: a header, a banner or a dialog. */
function coverAt(x: number, y: number, owner: Element): Box | undefined {
  const front = document.elementFromPoint(x, y);
  const around = new Set(lineageOf(owner));
  for (const cover of front ? lineageOf(front) : []) {
    if (around.has(cover) || owner.contains(cover) || owner.ownerDocument !== document) return undefined;
    if (/fixed|sticky/.test(getComputedStyle(cover).position)) return cover.getBoundingClientRect();
  }
  return undefined;
}

function uncovered(box: Box, owner: Element): Box {
  const middle = (box.left + box.right) / 2;
  const top = Math.max(box.top, coverAt(middle, box.top + 1, owner)?.bottom ?? 0);
  return { ...box, top, bottom: Math.min(box.bottom, coverAt(middle, box.bottom - 1, owner)?.top ?? Infinity) };
}

/** The rows that the user can see, by their places, each with the part of it that shows. */
export function rowsInSight(rows: readonly Node[][]): { at: number; box: Box }[] {
  const windowOf = remembering(windowAt);
  const found: { at: number; box: Box }[] = [];
  for (let first = 0; first < rows.length; first += ROWS_IN_RUN) {
    const run = rows.slice(first, first + ROWS_IN_RUN);
    const span = rows.length > MOST_ROWS_MEASURED && boxOfRows([run[0] ?? [], run.at(-1) ?? []]);
    if (span && (span.bottom < 0 || span.top > viewport().bottom)) continue;
    run.forEach((row, place) => {
      const [whole, owner] = [boxOfRows([row]), elementOf(row[0])];
      if (!whole || !owner || !intersects(whole, viewport())) return;
      // A row that is bare text is clipped by its own element too.
      const clipped = common(whole, windowOf(owner === row[0] ? (owner.parentElement ?? owner) : owner));
      if (clipped.right <= clipped.left || clipped.bottom <= clipped.top) return;
      const box = uncovered(clipped, owner);
      if (box.bottom - box.top >= Math.min(LEAST_HEIGHT, whole.bottom - whole.top))
        found.push({ at: first + place, box });
    });
  }
  return found;
}
