// The numbers that a browser draws before the items of a list.

import { groupBy } from '../../text/tally.ts';
import { closest, findIn, type Row } from '../page/boxes.ts';
import { childrenOf, isElement } from '../page/flat-tree.ts';
import type { Box, Outline } from '../page/outline.ts';
import { styleOf } from '../page/styles.ts';

// An item, or the counter that a style sheet draws in it, is among the first few boxes.
const BOXES_SEARCHED = 4;
const BULLET = /^(?:none|disc|circle|square|disclosure|["'])/;

const isList = (tag: string): boolean => tag === 'ol' || tag === 'ul' || tag === 'menu';

function integerOf(element: Element, name: string): number | undefined {
  const value = Number.parseInt(element.getAttribute(name) ?? '', 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

function isNumbered(outline: Outline, list: Box, item: Box): boolean {
  const [own, outer] = [styleOf(item.node as Element), styleOf(list.node as Element)];
  const marker = own('list-style-type') || own('list-style') || outer('list-style-type') || outer('list-style');
  const hasMarker = /^$|list-item/.test(own('display'));
  if (hasMarker && (marker ? !BULLET.test(marker) : list.tag === 'ol')) return true;
  if (hasMarker && !marker.includes('none')) return false;
  const drawsCounter = ({ node }: Box): boolean =>
    isElement(node) && styleOf(node, '::before')('content').includes('counter');
  return findIn(outline, [item], drawsCounter, list.tag === 'ol' ? BOXES_SEARCHED : 1) !== undefined;
}

/** The items that a list counts: those in wrappers and those that are merely invisible, but none that is not displayed. */
function countedItems(list: Element, shown: Set<Node>): Element[] {
  const items: Element[] = [];
  const waiting = childrenOf(list).reverse();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!isElement(node) || isList(node.localName)) continue;
    if (!shown.has(node) && (node.hasAttribute('hidden') || styleOf(node)('display') === 'none')) continue;
    if (node.localName === 'li') items.push(node);
    else for (const child of childrenOf(node).reverse()) waiting.push(child);
  }
  return items;
}

/** For each row, the number before it, if it is an item of a numbered list. */
export function listNumbers(outline: Outline, rows: Row[]): (number | undefined)[] {
  const items = rows.map(([first]) =>
    findIn(outline, [first], (box) => box.tag === 'li' && box.chars === first.chars, BOXES_SEARCHED),
  );
  const numbers = new Map<Node | undefined, number>();
  const lists = groupBy(
    items.filter((item) => item !== undefined),
    (item) => closest(item, 0, ({ tag }) => isList(tag)),
  );
  for (const [list, shown] of lists) {
    if (!list || !shown[0] || !isNumbered(outline, list, shown[0])) continue;
    const element = list.node as Element;
    const counted = countedItems(element, new Set(shown.map(({ node }) => node)));
    const step = element.hasAttribute('reversed') ? -1 : 1;
    let next = integerOf(element, 'start') ?? (step > 0 ? 1 : counted.length);
    for (const item of counted) {
      next = integerOf(item, 'value') ?? next;
      numbers.set(item, next);
      next += step;
    }
  }
  return items.map((item) => numbers.get(item?.node));
}
