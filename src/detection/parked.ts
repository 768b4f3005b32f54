import type { Look } from './page/appearance.ts';

/** Servers stream a page's parts in hidden boxes at the end of its body, for a script to put in place. */
const isParked = (element: Element): boolean =>
  element.localName === 'div' &&
  element.parentElement?.localName === 'body' &&
  element.id !== '' &&
  element.className === '' &&
  (element.hasAttribute('hidden') || /^display:\s*none;?$/.test(element.getAttribute('style') ?? ''));

/** A look that shows the parked parts, if no script came for them and they hold more text than the page shows. */
export function lookWithParked(body: Element, shownChars: number, look: Look): Look | undefined {
  const parked = new Set([...body.children].filter(isParked));
  const chars = [...parked].reduce((total, part) => total + part.textContent.trim().length, 0);
  return chars > 2 * shownChars ? (element) => (parked.has(element) ? 'block' : look(element)) : undefined;
}
