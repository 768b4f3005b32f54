import type { Tickable } from '../../analysis/ticks.ts';
import { asCaptured } from '../../analysis/versions.ts';
import type { Item } from '../../items/item.ts';
import { readColumns } from '../../items/read-columns.ts';
import { columnSample } from '../../list/column-sample.ts';
import { type DetailedList, type Line, lineText, type WebList } from '../../list/model.ts';
import { widthOf } from '../../list/trim.ts';

// Enough for a maker and a model's code. More finds no more items, and longer text is a comment.
const MOST_DETAILS = 2;
const LONGEST_DETAIL = 80;
// A rank, and the marks and bracketed year that stood beside the name.
const LEFT_BY_NAME = /^[\s\p{P}\d]+(?=\s|$)|^[\s\p{P}]+/u;

/** What tells the item from a namesake, such as its author. Amounts, prices and ratings belong to the list. */
function detailsOf(list: WebList, { elements }: Line, { name, amount }: Item): string[] {
  const columns = readColumns(list);
  const details = elements.map((text, column) => {
    if (!text.includes(name)) return columns[column]?.role === 'other' ? text : '';
    const [before = '', after = ''] = amount ? [] : text.split(name);
    return [before, after]
      .map((part) => part.replace(LEFT_BY_NAME, '').trim())
      .join(' ')
      .trim();
  });
  return details.filter((text) => /\p{L}/u.test(text) && text.length <= LONGEST_DETAIL).slice(0, MOST_DETAILS);
}

interface Layout {
  name: number;
  year: number | undefined;
  /** After the checklist's own columns. */
  details: number;
}

function layoutOf(checklist: DetailedList): Layout {
  const { lines, columns = [], hints = [] } = checklist;
  const ownWidth = Math.min(widthOf(lines), widthOf(asCaptured(checklist).lines));
  const details = Math.max(ownWidth, columns.length, hints.length, 1);
  // A checklist that was emptied still has its headers, and a line of them shows where the name goes.
  const sampled = lines.length > 0 ? checklist : { ...checklist, lines: asCaptured(checklist).lines };
  const read = readColumns(columnSample(sampled));
  const roles = Array.from({ length: details }, (_, at) => hints[at]?.role ?? read[at]?.role);
  return {
    name: Math.max(0, roles.indexOf('name')),
    year: roles.includes('year') ? roles.indexOf('year') : undefined,
    details,
  };
}

/**
 * A list's line as `checklist` should hold it. A list is read as a whole, so a line copied as it stood would be
 * misread among strangers: "3 eggs" among films, or a title in a history's column of dates. It is set in the
 * checklist's own columns instead.
 */
export function tickedLine({ list, items }: Tickable, at: number, checklist: DetailedList): Line {
  const line = list.lines[at] ?? { elements: [] };
  const item = items[at] ?? { name: '' };
  const layout = layoutOf(checklist);
  const elements = new Array<string>(layout.details).fill('');
  elements[layout.name] = item.year && layout.year === undefined ? `${item.name} (${item.year})` : item.name;
  if (item.year && layout.year !== undefined) elements[layout.year] = String(item.year);

  const isBare = !checklist.columns && checklist.hints?.[layout.name]?.role === 'name';
  // An empty column of years would only clutter a pantry.
  const own = isBare ? elements.slice(0, elements.findLastIndex(Boolean) + 1) : elements;

  // Corrections know a line by its text, so a namesake that nothing else tells apart gets a number.
  const texts = new Set(checklist.lines.map(lineText));
  const details = detailsOf(list, line, item);
  const withDetails = (parts: string[]): Line => ({
    elements: parts.length > 0 ? [...elements, parts.join(' · ')] : own,
  });
  let ticked = withDetails(details);
  for (let count = 2; texts.has(lineText(ticked)); count++) ticked = withDetails([...details, `#${count}`]);

  // A link that other lines share is an author's or a shop's, and would join them all.
  const hasOwnLink = line.href && list.lines.every(({ href }, other) => other === at || href !== line.href);
  return hasOwnLink ? { ...ticked, href: line.href } : ticked;
}
