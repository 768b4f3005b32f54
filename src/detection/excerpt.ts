import { childrenOf, isElement, parentOf } from './page/flat-tree.ts';
import { isNavigation } from './ranking/region.ts';

/** Part of a page round one element: all that is in `root`, except that some elements give only some children. */
export interface Excerpt {
  root: Element;
  cut: Map<Element, Node[]>;
}

// So much text takes about as long to read as one element.
const CHARS_PER_ELEMENT = 200;

/** The work of reading `root`, in elements; stops counting once past `limit`. */
export function sizeOf(root: Node, limit: number): number {
  const waiting = [root];
  let size = 0;
  for (let node = waiting.pop(); node && size <= limit; node = waiting.pop()) {
    if (!isElement(node)) size += (node.nodeValue?.length ?? 0) / CHARS_PER_ELEMENT;
    else if (/^(?:svg|script|style|select)$/.test(node.localName) || isNavigation(node)) size++;
    else if (node.childElementCount > limit) return Number.POSITIVE_INFINITY;
    else {
      size++;
      for (const child of childrenOf(node)) waiting.push(child);
    }
  }
  return size;
}

/** The nearest siblings on both sides of `child` that fit in `budget`, with the size of the first so many of them. */
function nearestSiblings(
  siblings: Node[],
  place: number,
  budget: number,
): { from: number; to: number; size: number }[] {
  let [from, to, size] = [place, place + 1, 0];
  const stretches = [{ from, to, size }];
  const takes = (sibling: Node | undefined): boolean => {
    const more = sibling ? sizeOf(sibling, budget - size) : Number.POSITIVE_INFINITY;
    if (size + more > budget) return false;
    size += more;
    return true;
  };
  for (let [goesBack, goesOn] = [true, true]; goesBack || goesOn; stretches.push({ from, to, size })) {
    goesBack &&= takes(siblings[from - 1]);
    if (goesBack) from--;
    goesOn &&= takes(siblings[to]);
    if (goesOn) to++;
  }
  return stretches;
}

/** All of `element`, and about `budget` elements round it, the nearest first, up to the page's main part. */
export function excerptRound(element: Element, budget: number): Excerpt {
  const cut = new Map<Element, Node[]>();
  let root = element;
  let left = budget;
  for (let parent = parentOf(root); parent && root.localName !== 'main'; parent = parentOf(root)) {
    const siblings = childrenOf(parent);
    const stretches = nearestSiblings(siblings, siblings.indexOf(root), left);
    const isWhole = ({ from, to }: { from: number; to: number }): boolean => to - from === siblings.length;
    // A long run of rows leaves a quarter for what is round it, such as its header and its heading.
    const stretch = stretches.findLast((one) => isWhole(one) || one.size <= 0.75 * left);
    if (!stretch) break;
    if (!isWhole(stretch)) cut.set(parent, siblings.slice(stretch.from, stretch.to));
    left -= stretch.size;
    root = parent;
  }
  return { root, cut };
}
