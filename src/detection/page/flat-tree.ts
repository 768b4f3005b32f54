// The tree that a reader sees: shadow roots stand in for their hosts' children, slots hold what
// is assigned to them, and a readable frame holds its document.

// Node types are compared by number because a frame's nodes are not instances of this window's classes.
export const isElement = (node: Node): node is Element => node.nodeType === 1;
export const isText = (node: Node): node is Text => node.nodeType === 3;

export const isFrame = (element: Element): element is HTMLIFrameElement =>
  element.localName === 'iframe' || element.localName === 'frame';

/** From 1 to 6, or 0 for anything but a heading. */
export function headingLevelOf(element: Element): number {
  if (element.getAttribute('role') === 'heading') return Number(element.getAttribute('aria-level')) || 2;
  return /^h[1-6]$/.test(element.localName) ? Number(element.localName[1]) : 0;
}

export function childrenOf(element: Element): Node[] {
  if (isFrame(element)) {
    const body = element.contentDocument?.body;
    return body ? [body] : [];
  }
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined;
  if (assigned?.length) return assigned;
  const children: Node[] = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Undefined at the outermost body that can be read. */
export function parentOf(node: Node): Element | undefined {
  const document = node.ownerDocument;
  if (node === document?.body) return document.defaultView?.frameElement ?? undefined;
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  return parent && isElement(parent) ? parent : (parent as ShadowRoot | null)?.host;
}

/** `element` and what holds it, innermost first. */
export function* lineageOf(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at; at = parentOf(at)) yield at;
}

/** The outermost readable document round `node`: the page, for a node in one of its frames. */
export function pageOf(node: Element): Document {
  let page = node.ownerDocument;
  while (page.defaultView?.frameElement) page = page.defaultView.frameElement.ownerDocument;
  return page;
}
