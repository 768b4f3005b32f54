import { childrenOf, isElement, parentOf } from './page/flat-tree.ts';
import { splitRank } from './rank.ts';
import { MIN_REPEATS } from './shapes/candidate.ts';

/** How many elements round the pointer are read: a few frames' work at most. */
export const NEARBY_ELEMENTS = 3000;

/** The elements in `root` outside `counted`; stops counting once past `limit`. */
function countElements(root: Element, counted: Element | undefined, limit: number): number {
  const waiting: Element[] = [root];
  let count = 0;
  for (let element = waiting.pop(); element && count <= limit; element = waiting.pop()) {
    if (element === counted) continue;
    count++;
    if (element.localName === 'svg') continue;
    if (element.childElementCount > limit) return Number.POSITIVE_INFINITY;
    for (const child of childrenOf(element)) if (isElement(child)) waiting.push(child);
  }
  return count;
}

export const isSmall = (element: Element, limit: number): boolean => countElements(element, undefined, limit) <= limit;

/** The widest ancestor of `element` that adds no more than `NEARBY_ELEMENTS` to it, up to the page's main part. */
export function neighbourhoodOf(element: Element): Element {
  let scope = element;
  let left = NEARBY_ELEMENTS;
  for (let parent = parentOf(scope); parent && scope.localName !== 'main'; parent = parentOf(scope)) {
    left -= countElements(parent, scope, left);
    if (left < 0) break;
    scope = parent;
  }
  return scope;
}

/** The list or table that `element` is a row of, judging by its nearest siblings alone. */
export function listRound(element: Element): Element | undefined {
  const parent = parentOf(element);
  const tag = element.localName;
  if (/^(?:tr|tbody)$/.test(tag) || element.getAttribute('role') === 'row') {
    return element.closest('table, [role=table], [role=grid], [role=treegrid]') ?? parent;
  }
  if (/^(?:li|dt|dd)$/.test(tag)) return parent;
  if (tag === 'p' && splitRank(element.textContent ?? '').rank === undefined) return undefined;
  const styleOf = (other: Element): string =>
    `${other.localName} ${other.getAttribute('class')?.replace(/\d+|\s.*/gs, '')}`;
  let fellows = 1;
  for (const direction of ['previousElementSibling', 'nextElementSibling'] as const) {
    let sibling = element[direction];
    for (let step = 0; sibling && step < 2 * MIN_REPEATS; step++, sibling = sibling[direction]) {
      if (styleOf(sibling) === styleOf(element)) fellows++;
    }
  }
  return fellows >= MIN_REPEATS ? parent : undefined;
}
