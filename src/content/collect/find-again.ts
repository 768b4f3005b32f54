import type { DetectedList } from '../../detection/detected-list.ts';
import { isElement, lineageOf } from '../../detection/page/flat-tree.ts';
import type { Line, WebList } from '../../list/model.ts';
import { widthOf } from '../../list/trim.ts';
import type { Layout } from '../../messages/collecting.ts';
import { best } from '../../text/tally.ts';
import { boxOfRows, elementOf } from '../geometry.ts';
import { readPage } from '../save.ts';
import { readRow } from './layout.ts';
import { kindOf } from './pieces.ts';

// Enough wrappers to tell a page's main list from a sidebar's.
const LEVELS_COMPARED = 5;
// Detection needs three rows to see a list, and a last page may have fewer.
const MOST_LEFTOVERS = 2;
// An advert and a pager may be among them.
const MOST_STRAYS = 2;

export const hasSameTitle = (a: WebList, b: WebList): boolean =>
  a.title.replace(/\d+/g, '') === b.title.replace(/\d+/g, '');

export const firstRowOf = ({ rows }: DetectedList): Element | undefined => elementOf(rows[0]?.[0]);

/** The tag and first class of a row and of its nearest wrappers. */
export function placeOf(row: Element | undefined): string[] {
  return (row ? [...lineageOf(row)] : []).slice(0, LEVELS_COMPARED).map(kindOf);
}

const tagOf = (place: string[]): string => place[0]?.split('.')[0] ?? '';
const hasSameWrappers = (a: string[], b: string[]): boolean => `${a.slice(1)}` === `${b.slice(1)}`;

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
    const isSameTitle = hasSameTitle(found.list, first);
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

/** The one or two rows of a page too short to be detected, in the columns of the lines so far. */
export function findLeftovers(
  soFar: WebList,
  place: string[],
  layout: Layout,
  root: ParentNode,
): DetectedList | undefined {
  const isRow = (row: Element): boolean =>
    row.localName === tagOf(place) && row.checkVisibility() && !row.matches('tr:not(:has(td))');
  const container = [...root.querySelectorAll(CSS.escape(tagOf(place)))].find(
    (row) => `${placeOf(row)}` === `${place}` && isRow(row),
  )?.parentElement;
  if (!container) return undefined;
  // The second row may have another class, as stripes do, and one line may span several rows.
  const rows: Node[][] = [];
  for (const node of container.childNodes) {
    const row = rows.at(-1);
    if (node.nodeType === Node.COMMENT_NODE || !node.textContent?.trim()) continue;
    if (row && row.length < layout.nodesInRow) row.push(node);
    else if (isElement(node) && isRow(node) && (row || kindOf(node) === place[0])) rows.push([node]);
  }
  if (rows.length > MOST_LEFTOVERS + MOST_STRAYS) return undefined;
  const width = widthOf(soFar.lines);
  const isRanked = soFar.lines[0]?.rank !== undefined;
  const hasPictures = soFar.lines.some(({ image }) => image);
  const lines = rows.map((row, at): Line => {
    const { image, ...line } = readRow(row, layout, width);
    const rank = ((container as HTMLOListElement).start ?? 1) + at;
    return { ...(isRanked && { rank }), ...line, ...(hasPictures && image && { image }) };
  });
  // Something else among the rows, such as the pager, has neither a name nor the other fields.
  const isLine = lines.map(({ elements }) => elements[0] || elements.slice(0, width).filter(Boolean).length > 1);
  const kept = <Item>(items: Item[]): Item[] => items.filter((_, at) => isLine[at]);
  const { length } = kept(lines);
  if (length === 0 || length > MOST_LEFTOVERS) return undefined;
  return { list: { ...soFar, lines: kept(lines) }, container, rows: kept(rows) };
}
