import { childrenOf, isElement } from '../../detection/page/flat-tree.ts';
import { boxOfRows } from '../geometry.ts';

/** The visible elements that hold text of their own, in reading order. */
function textHolders(): Element[] {
  const holders: Element[] = [];
  const waiting: Element[] = [document.body];
  for (let element = waiting.pop(); element; element = waiting.pop()) {
    const children = childrenOf(element);
    const hasText = children.some((child) => child.nodeType === Node.TEXT_NODE && child.textContent?.trim());
    if (hasText && element.checkVisibility({ visibilityProperty: true })) holders.push(element);
    for (const child of children.reverse()) if (isElement(child)) waiting.push(child);
  }
  return holders;
}

/** The keyboard's pointer: steps through the page's texts from `from`, or from the first one in sight. */
export function createTextCursor(): (from: Element | undefined, step: number) => Element | undefined {
  let holders: Element[] | undefined;
  return (from, step) => {
    holders ??= textHolders();
    const at = from ? holders.findIndex((holder) => from.contains(holder)) : -1;
    if (at >= 0) return holders[at + step] ?? from;
    return holders.find((holder) => (boxOfRows([[holder]])?.top ?? -1) >= 0);
  };
}
