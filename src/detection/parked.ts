import { best } from '../text/tally.ts';
import type { Look } from './page/appearance.ts';

/** Servers stream a page's parts in hidden boxes at the end of its body, for a script to put in place. */
const isParked = (element: Element): boolean =>
  element.matches('div[id]:not([class])') &&
  (element.hasAttribute('hidden') || /^display:\s*none;?$/.test(element.getAttribute('style') ?? ''));

const charsIn = (element: Element): number => element.textContent.trim().length;

/** A look that shows the largest parked part, if no script came for it and it dwarfs what the page shows. */
export function lookWithParked(body: Element, shownChars: number, look: Look): Look | undefined {
  const part = best([...body.children].filter(isParked), charsIn);
  return part && charsIn(part) > 2 * shownChars ? (element) => (element === part ? 'block' : look(element)) : undefined;
}
