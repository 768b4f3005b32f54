// Whether rows that look like the list's are the list's, or the user has wandered off.
import type { DetectedList } from '../../detection/detected-list.ts';
import { findNextControl } from '../../detection/next-page.ts';
import { isSearchField } from '../../detection/own-pager.ts';
import { pageAddress, webUrl } from '../../list/address.ts';
import { fingerprint } from '../../list/fingerprint.ts';
import type { Step, Trail } from '../../messages/collecting.ts';
import { isInSeries } from './series.ts';

// Page 1's link shows how page 2 differs, and the latest ones how the pages go on.
const LATEST_STEPS = 3;

export const nextControlOf = ({ container }: DetectedList): HTMLElement | undefined =>
  findNextControl(container.ownerDocument, container);

function stepFrom(found: DetectedList): Step | undefined {
  const to = webUrl(nextControlOf(found)?.closest('a')?.href);
  return to?.origin === location.origin ? { from: location.href, to: to.href } : undefined;
}

// Marks are hashes, so that what the user typed is not kept.
const addressMark = (): string => fingerprint(['address', pageAddress(location.href)]);
const titleMark = ({ list }: DetectedList): string => fingerprint(['title', list.title.replace(/\d+/g, '')]);

function searchesOf({ container }: DetectedList): string[] {
  const fields = [...container.ownerDocument.querySelectorAll('input')].filter(
    (field) => /^(?:text|search)$/.test(field.type) && isSearchField(field),
  );
  return fields.map(({ value }) => value.trim()).filter(Boolean);
}

const searchMark = (found: DetectedList): string => fingerprint(['search', searchesOf(found)]);

export const hasVisited = ({ marks }: Trail): boolean => marks.includes(addressMark());

/**
 * A new address must fit the series. At an old one, a page can still show other rows, so its search box must say
 * what it did, and a list in a new element (`isRebuilt`) must have a title that it had.
 */
export function belongs(found: DetectedList, first: string, trail: Trail, isRebuilt: boolean): boolean {
  const { marks, steps } = trail;
  const isSameSearch = marks.includes(searchMark(found));
  if (hasVisited(trail)) return isSameSearch && (!isRebuilt || marks.includes(titleMark(found)));
  // A later page may leave the search box empty.
  if (!isSameSearch && searchesOf(found).length > 0) return false;
  if (isInSeries(location.href, first, steps)) return true;
  // An earlier page, for a user who began further on.
  const own = stepFrom(found);
  return own !== undefined && isInSeries(first, location.href, [own]);
}

/** The trail with this page in it. Looking for the Next link reads the whole page, so it is done only if asked. */
export function withPage({ marks, steps }: Trail, found: DetectedList, looksForNext: boolean): Trail {
  const step = looksForNext ? stepFrom(found) : undefined;
  const all = step && !steps.some(({ to }) => to === step.to) ? [...steps, step] : steps;
  return {
    marks: [...new Set([...marks, addressMark(), searchMark(found), titleMark(found)])],
    steps: all.filter((_, at) => at === 0 || at >= all.length - LATEST_STEPS),
  };
}
