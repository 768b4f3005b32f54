import { type Box, intersects, isElement, viewport } from './geometry.ts';

const GAP = 4;
// Closer than the height and width of a short word.
const PROBE_STEP = { x: 20, y: 12 };
const SEEN_ELEMENTS = 'img, video, svg, canvas, button, input, select, textarea';

function showsSomethingIn(element: Element, spot: Box): boolean {
  if (element.closest(SEEN_ELEMENTS)) return true;
  const range = new Range();
  return [...element.childNodes].some((child) => {
    if (isElement(child) || !child.textContent?.trim()) return false;
    range.selectNodeContents(child);
    return [...range.getClientRects()].some((rect) => intersects(rect, spot));
  });
}

/** How many of the page's texts, pictures and controls the button would hide there. */
function covered(spot: Box): number {
  const under = new Set<Element>();
  for (let x = spot.left + 1; x < spot.right; x += PROBE_STEP.x) {
    for (let y = spot.top + 1; y < spot.bottom; y += PROBE_STEP.y) {
      // Two deep, since the topmost may be our own button.
      for (const element of document.elementsFromPoint(x, y).slice(0, 2)) under.add(element);
    }
  }
  return [...under].filter((element) => showsSomethingIn(element, spot)).length;
}

/** A place at the list's edge, inside the viewport, where the button covers nothing that is being read. */
export function placeButton(list: Box, width: number, height: number): Box {
  const view = viewport();
  const top = Math.max(list.top, GAP);
  const right = Math.min(list.right, view.right - GAP);
  const bottom = Math.min(list.bottom, view.bottom);
  const at = (left: number, y: number): Box => ({ left, top: y, right: left + width, bottom: y + height });
  const inside = at(right - width - GAP, top + GAP);
  const spots = [
    at(right - width, list.top - height - GAP),
    at(list.right + GAP, top),
    at(list.left - width - GAP, top),
    inside,
    at(right - width, list.bottom + GAP),
    ...[0.25, 0.5, 0.75].map((share) => at(inside.left, top + share * (bottom - top - height))),
  ].filter((spot) => spot.left >= 0 && spot.top >= 0 && spot.right <= view.right && spot.bottom <= view.bottom);

  let best = { spot: inside, hides: Infinity };
  for (const spot of spots) {
    const hides = covered(spot);
    if (hides < best.hides) best = { spot, hides };
    if (hides === 0) break;
  }
  return best.spot;
}
