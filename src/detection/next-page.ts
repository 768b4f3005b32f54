import { pageWording } from '../text/languages/index.ts';
import { best, groupBy } from '../text/tally.ts';
import { servesForm } from './own-pager.ts';
import { createLook } from './page/appearance.ts';
import { attributeOf, findIn, textOf } from './page/boxes.ts';
import { lineageOf } from './page/flat-tree.ts';
import { type Box, type Outline, readOutline } from './page/outline.ts';

const NEXT = new RegExp(`^${pageWording('next')}$`, 'u');
const LOAD_MORE = new RegExp(`^${pageWording('loadMore')}$`, 'u');
const ARROW = /^[›>→❯▶]$/;
// These also stand for "last page", so a single arrow beside them wins.
const DOUBLE_ARROW = /^(?:»|>>)$/;
const OTHER_WIDGET = /carousel|slider|slick|swiper|gallery|lightbox|calendar|datepicker/i;
// Each so many characters between a control and the list cost it one point of certainty.
const CHARS_PER_POINT = { below: 1000, above: 250 };
// A control that appears more often than a top and a bottom pager is part of every row.
const MOST_COPIES = 2;
// How surely each sign marks the way on. A bare "More" counts only right under the list.
const CERTAINTY = { relation: 5, label: 4, nextNumber: 3, arrow: 2.5, doubleArrow: 2, bareMore: 0.25 };
const LONGEST_LABEL = 60;
// A longer rel=next link carries the title of another article.
const LONGEST_RELATION_LABEL = 30;
const MOST_WORDS_IN_RELATION = 2;
// An icon font's glyph, or a pair of arrows.
const LONGEST_ICON = 2;
// With its brackets and separators.
const LONGEST_PAGE_NUMBER = 12;
// The wrappers of two neighbouring page numbers lie between their texts.
const BOXES_BETWEEN_NUMBERS = 8;
const BOXES_SEARCHED_FOR_PICTURE = 4;
// How far above a control the classes that describe it may be.
const WRAPPERS_SEARCHED = 3;
const INPUT_BUTTON = 'input:is([type=submit], [type=button], [type=image])';

const isControl = (box: Box): boolean =>
  box.tag === 'a' ||
  box.tag === 'button' ||
  /^(?:button|link)$/.test(box.role) ||
  (box.tag === 'input' && (box.node as Element).matches(INPUT_BUTTON));
const wording = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();

function nearby(box: Box, levels: number): Box[] {
  const lineage = [box];
  for (let at = box.parent; at && lineage.length <= levels; at = at.parent) lineage.push(at);
  return lineage;
}

function isDisabled(box: Box): boolean {
  return nearby(box, 1).some(
    (at) =>
      attributeOf(at, 'disabled') !== undefined ||
      attributeOf(at, 'aria-disabled') === 'true' ||
      /(?:^|[\s_-])disabled(?:\s|$)/.test(at.classes),
  );
}

/** Whether the control is the number after the current page's, in a row of page numbers. */
function isNextNumber(outline: Outline, control: Box): boolean {
  const text = textOf(outline, control, LONGEST_PAGE_NUMBER);
  if (!/^\d+$/.test(text)) return false;
  const before = outline.boxes
    .slice(Math.max(0, control.index - BOXES_BETWEEN_NUMBERS), control.index)
    .findLast((box) => box.tag === '#text' && /\d/.test(textOf(outline, box, LONGEST_PAGE_NUMBER)));
  if (
    !before ||
    textOf(outline, before, LONGEST_PAGE_NUMBER).replace(/^[\s[(|]+|[\s\])|,]+$/g, '') !== String(Number(text) - 1)
  )
    return false;
  const wrappers = nearby(before, WRAPPERS_SEARCHED).filter((box) => box.chars === before.chars);
  const isMarked = (box: Box): boolean =>
    (attributeOf(box, 'aria-current') ?? 'false') !== 'false' || /current|active|selected/i.test(box.classes);
  return wrappers.some(isMarked) || !wrappers.some((box) => isControl(box) && !isDisabled(box));
}

/** How surely a control leads on to more of a list; 0 when nothing says so. */
function certainty(outline: Outline, box: Box, isAbove: boolean): number {
  const text = textOf(outline, box, LONGEST_LABEL);
  const picture = findIn(
    outline,
    [box],
    (inner) => inner.tag === 'img' || inner.tag === 'input',
    BOXES_SEARCHED_FOR_PICTURE,
  );
  const unseen = box.chars === 0 ? box.node.textContent : undefined;
  const labels = [
    text,
    unseen,
    attributeOf(box, 'aria-label'),
    attributeOf(box, 'title'),
    attributeOf(box, 'value'),
    attributeOf(picture, 'alt'),
  ].map((label) => wording(label ?? ''));
  if (attributeOf(box, 'aria-haspopup') || /comment|repl[iy]/i.test(text)) return 0;
  const saysNext = labels.some((label) => NEXT.test(label) || (!isAbove && LOAD_MORE.test(label)));
  if (/\bnext\b/i.test(attributeOf(box, 'rel') ?? '')) {
    // On blogs, rel=next under an article's title leads to another article, whose address has no page number.
    const isTitle = text.split(' ').length > MOST_WORDS_IN_RELATION && !/\d/.test(attributeOf(box, 'href') ?? '');
    const isArticle = box.chars >= LONGEST_RELATION_LABEL || /post|article/i.test(text) || (isTitle && !saysNext);
    return isArticle ? 0 : CERTAINTY.relation;
  }
  if (saysNext) return CERTAINTY.label;
  if (isNextNumber(outline, box)) return CERTAINTY.nextNumber;
  if (
    ARROW.test(text) ||
    (box.chars <= LONGEST_ICON && nearby(box, 1).some((at) => /(?:^|[\s_-])next(?:$|[\s_-])/i.test(at.classes)))
  )
    return CERTAINTY.arrow;
  if (DOUBLE_ARROW.test(text)) return CERTAINTY.doubleArrow;
  return labels[0] === 'more' && !isAbove ? CERTAINTY.bareMore : 0;
}

/** The Next link or Load more button for the list in `container`; undefined on the last page. Never a form's Next. */
export function findNextControl(document: Document, container: Element): HTMLElement | undefined {
  if (!document.body) return undefined;
  const look = createLook(document);
  const outline = readOutline(document.body, (element) =>
    element.localName === 'input' && element.matches(INPUT_BUTTON) ? 'inline' : look(element),
  );
  const holders = new Set<Node>(lineageOf(container));
  const list = outline.boxes.findLast((box) => holders.has(box.node));
  if (!list) return undefined;
  const isInWidget = (box: Box): boolean =>
    nearby(box, WRAPPERS_SEARCHED).some((at) => !holders.has(at.node) && OTHER_WIDGET.test(at.classes));
  const controls = outline.boxes
    .filter((box) => isControl(box) && !isInWidget(box))
    .map((box) => ({ box, sign: certainty(outline, box, box.index < list.index) }))
    .filter(({ box, sign }) => sign > 0 && !servesForm(box.node as Element, container));
  const pagers = [
    ...groupBy(controls, ({ box, sign }) => `${sign} ${textOf(outline, box, LONGEST_LABEL)}`).values(),
  ].flatMap((same) => (same.length > MOST_COPIES ? same.filter(({ box }) => box.index >= list.end) : same));
  const worth = ({ box, sign }: { box: Box; sign: number }): number =>
    sign - Math.max(0, (box.from - list.to) / CHARS_PER_POINT.below, (list.from - box.to) / CHARS_PER_POINT.above);
  const chosen = best(pagers, worth);
  if (!chosen || worth(chosen) <= 0) return undefined;
  // A disabled Next marks the last page, so no weaker sign is tried in its place.
  const { box } = chosen;
  const leadsNowhere = box.tag === 'a' && !box.link && !box.role && !box.classes;
  return isDisabled(box) || leadsNowhere ? undefined : (box.node as HTMLElement);
}
