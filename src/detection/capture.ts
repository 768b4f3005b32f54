import type { DetectedList } from './detected-list.ts';
import { contextOf, LABEL } from './lines/context.ts';
import { readLines } from './lines/read-lines.ts';
import { findIn, isBold, isHeading, lastOf } from './page/boxes.ts';
import type { Outline } from './page/outline.ts';
import type { Traits } from './ranking/traits.ts';
import { isArticle } from './shapes/candidate.ts';
import type { Setting } from './survey.ts';

const BOXES_SEARCHED = 200;

/** The highest heading that is the list's own: an item's, or a subheading between two of its parts. */
function innerLevelOf(outline: Outline, traits: Traits): number {
  const { rows, shape, parts, first } = traits;
  const own = findIn(outline, [first], isHeading, BOXES_SEARCHED)?.level;
  // A grid of cards is often titled by a heading of the cards' own level.
  if (own) return isArticle(traits) ? own : own + 1;
  if (shape === 'sections') return LABEL;
  const seam = parts ? rows.findIndex(([box]) => box.parent !== first.parent) : -1;
  const [before, after] = [rows[seam - 1], rows[seam]];
  const gap = before && after && outline.boxes.slice(lastOf(before).end, after[0].index).slice(0, BOXES_SEARCHED);
  const subheading = gap?.find((box) => box.level > 0 || isBold(box));
  return subheading ? subheading.level || LABEL : LABEL + 1;
}

/** Reads a candidate's lines and context as they are at this moment. */
export function capture(
  { outline, page, url, look, subject, resolve }: Setting & { outline: Outline },
  traits: Traits,
): DetectedList {
  const isListArticle = isArticle(traits) || (traits.headed > 0.8 && traits.rows.length === subject.count);
  const { lines, rows, columns } = readLines(outline, traits, isListArticle, resolve);
  const container = traits.container.node as Element;
  const context = contextOf(traits.first.node, container, innerLevelOf(outline, traits), look);
  return {
    list: { link: url, pageTitle: page.title, ...context, lines, ...(columns && { columns }) },
    container,
    rows: rows.map((row) => row.map((box) => box.node)),
  };
}
