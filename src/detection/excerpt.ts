import { childrenOf, isElement, parentOf } from './page/flat-tree.ts';
import { isNavigation } from './ranking/region.ts';

/** Part of a page round one element: all that is in `root`, except that some elements give only some children. */
export interface Excerpt {
  root: Element;
  cut: Map<Element, Node[]>;
}

/** A sibling, and the size of it and of all that are nearer. */
interface Sibling {
  node: Node;
  isBefore: boolean;
  reach: number;
}

// So much text takes about as long to read as one element.
const CHARS_PER_ELEMENT = 200;
// A long run of rows leaves the rest of the budget for what is round it, such as its header and its heading.
const SHARE_FOR_ONE_RUN = 0.75;
const UNREAD = /^(?:svg|script|style|select)$/;

/** The work of reading `root`, in elements; stops counting once past `limit`. */
export function sizeOf(root: Node, limit: number): number {
  const waiting = [root];
  let size = 0;
  for (let node = waiting.pop(); node && size <= limit; node = waiting.pop()) {
    size += isElement(node) ? 1 : (node.nodeValue?.length ?? 0) / CHARS_PER_ELEMENT;
    if (!isElement(node) || UNREAD.test(node.localName) || isNavigation(node)) continue;
    if (node.childElementCount > limit) return Number.POSITIVE_INFINITY;
    for (const child of childrenOf(node)) waiting.push(child);
  }
  return size;
}

/** Walks away from `element` without listing its siblings, which may be tens of thousands. */
function* siblingsOf(element: Element, isBefore: boolean): Generator<Node> {
  if (element.assignedSlot) {
    const all = childrenOf(element.assignedSlot);
    yield* isBefore ? all.slice(0, all.indexOf(element)).reverse() : all.slice(all.indexOf(element) + 1);
  } else if (element.localName !== 'body') {
    const step = isBefore ? 'previousSibling' : 'nextSibling';
    for (let sibling = element[step]; sibling; sibling = sibling[step]) yield sibling;
  }
}

/** The siblings that fit in `budget`, from each side in turn, and whether they are all that there are. */
function neighboursOf(element: Element, budget: number): { neighbours: Sibling[]; areAll: boolean } {
  const neighbours: Sibling[] = [];
  const sides = [true, false].map((isBefore) => ({ isBefore, siblings: siblingsOf(element, isBefore) }));
  let [reach, areAll] = [0, true];
  for (let side = sides.shift(); side; side = sides.shift()) {
    const { value: node, done } = side.siblings.next();
    if (done) continue;
    const size = sizeOf(node, budget - reach);
    if (reach + size > budget) {
      areAll = false;
      continue;
    }
    reach += size;
    neighbours.push({ node, isBefore: side.isBefore, reach });
    sides.push(side);
  }
  return { neighbours, areAll };
}

/** All of `element`, and about `budget` elements round it, the nearest first, up to the page's main part. */
export function excerptRound(element: Element, budget: number): Excerpt {
  const cut = new Map<Element, Node[]>();
  let root = element;
  let left = budget;
  for (let parent = parentOf(root); parent && root.localName !== 'main'; parent = parentOf(root)) {
    const { neighbours, areAll } = neighboursOf(root, left);
    const kept = neighbours.filter(({ reach }) => areAll || reach <= SHARE_FOR_ONE_RUN * left);
    const side = (wanted: boolean): Node[] =>
      kept.filter(({ isBefore }) => isBefore === wanted).map(({ node }) => node);
    if (!areAll) cut.set(parent, [...side(true).reverse(), root, ...side(false)]);
    left -= kept.at(-1)?.reach ?? 0;
    root = parent;
  }
  return { root, cut };
}
