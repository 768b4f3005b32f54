import type { DetectedList } from '../../detection/detected-list.ts';
import { lineageOf } from '../../detection/page/flat-tree.ts';
import { best } from '../../detection/tally.ts';
import { webUrl } from '../../list/address.ts';
import type { Line, WebList } from '../../list/model.ts';
import { boxOfRows, elementOf } from '../geometry.ts';
import { readPage } from '../save.ts';

// Enough wrappers to tell a page's main list from a sidebar's.
const LEVELS_COMPARED = 5;
// Detection needs three rows to see a list, and a last page may have fewer.
const MOST_LEFTOVERS = 2;

const withoutNumbers = (text: string): string => text.replace(/\d+/g, '');

export const firstRowOf = ({ rows }: DetectedList): Element | undefined => elementOf(rows[0]?.[0]);

/** The tag and first class of a row and of its nearest wrappers. */
export function placeOf(row: Element | undefined): string[] {
  return (row ? [...lineageOf(row)] : [])
    .slice(0, LEVELS_COMPARED)
    .map(
      ({ localName, classList }) => `${localName}.${localName === 'body' ? '' : withoutNumbers(classList[0] ?? '')}`,
    );
}

const tagOf = (place: string[]): string => place[0]?.split('.')[0] ?? '';
const hasSameWrappers = (a: string[], b: string[]): boolean => `${a.slice(1)}` === `${b.slice(1)}`;

/** Whether this page's address or title is the first page's, but for a page number. */
export function isInSeries({ link, pageTitle }: WebList): boolean {
  const stem = (text: string): string =>
    text.replace(/(?:\b(?:p|page|p[aá]gina|seite)\W?)?\d+|[^\p{L}]|index|html?/giu, '');
  const isSameTitle = pageTitle !== '' && stem(pageTitle) === stem(document.title);
  return isSameTitle || stem(webUrl(link)?.pathname ?? '') === stem(location.pathname);
}

/** A list that recycles its rows moves them with styles and leaves them in any order in the document. */
function inOrderShown(found: DetectedList): DetectedList {
  const first = firstRowOf(found);
  if (!first || getComputedStyle(first).position !== 'absolute') return found;
  const placed = found.list.lines
    .map((line, at) => ({ line, row: found.rows[at] ?? [], box: boxOfRows(found.rows.slice(at, at + 1)) }))
    .sort(({ box: a }, { box: b }) => (a && b ? a.top - b.top || a.left - b.left : 0));
  return {
    ...found,
    list: { ...found.list, lines: placed.map(({ line }) => line) },
    rows: placed.map(({ row }) => row),
  };
}

/** The list being collected as the page shows it now: in the same element, or else in the same kind of place. */
export function findAgain(first: WebList, place: string[], container?: Element): DetectedList | undefined {
  const suitability = (found: DetectedList): number => {
    const here = placeOf(firstRowOf(found));
    if (tagOf(here) !== tagOf(place)) return 0;
    if (found.container === container) return 4;
    const isSameTitle = withoutNumbers(found.list.title) === withoutNumbers(first.title);
    // While the list's own element is there, one beside it is another list.
    if (
      container?.isConnected &&
      !container.contains(found.container) &&
      !found.container.contains(container) &&
      !isSameTitle
    )
      return 0;
    return (hasSameWrappers(here, place) ? 2 : 0) + (isSameTitle && (first.title || here[0] === place[0]) ? 1 : 0);
  };
  const found = best(
    readPage().filter((each) => suitability(each) > 0),
    suitability,
  );
  return found && inOrderShown(found);
}

/** The one or two rows of a page too short to be detected. */
export function findLeftovers(first: WebList, place: string[]): DetectedList | undefined {
  const rows = [...document.getElementsByTagName(tagOf(place))].filter(
    (row): row is HTMLElement =>
      `${placeOf(row)}` === `${place}` && row.checkVisibility() && !row.matches('tr:not(:has(td))'),
  );
  const container = rows[0]?.parentElement;
  if (!container || rows.length > MOST_LEFTOVERS) return undefined;
  const isRanked = first.lines[0]?.rank !== undefined;
  const lines = rows.map((row, at): Line => {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts, parted as it is rendered
    const text = row.innerText.trim();
    const [written, number] = (isRanked && /^#?(\d+)[.)º]?\s+/.exec(text)) || [''];
    const href = webUrl(row.querySelector('a')?.href)?.href;
    const rank = number ? Number(number) : ((container as HTMLOListElement).start ?? 1) + at;
    return {
      elements: text.slice(written.length).split(/ *(?:\t|\n+) */),
      ...(isRanked && { rank }),
      ...(href && { href }),
    };
  });
  return { list: { ...first, columns: undefined, lines }, container, rows: rows.map((row) => [row]) };
}
