export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// The first and last rows give the extent of any list, and measuring 50,000 on each scroll would stall the page.
const ROWS_MEASURED_AT_EACH_END = 40;

/** Where a frame's document starts in the top viewport. */
function frameOffset(inner: Document | null): { x: number; y: number } {
  const offset = { x: 0, y: 0 };
  let frame = inner === document ? null : inner?.defaultView?.frameElement;
  while (frame) {
    const { left, top } = frame.getBoundingClientRect();
    offset.x += left + frame.clientLeft;
    offset.y += top + frame.clientTop;
    frame = frame.ownerDocument === document ? null : frame.ownerDocument.defaultView?.frameElement;
  }
  return offset;
}

/** Not `instanceof`: each frame has classes of its own. */
export function isElement(target: unknown): target is Element {
  return (target as Node | null)?.nodeType === Node.ELEMENT_NODE;
}

export function elementOf(node: Node | undefined): Element | undefined {
  return isElement(node) ? node : (node?.parentElement ?? undefined);
}

function rectOf(node: Node): DOMRect {
  const own = isElement(node) ? node.getBoundingClientRect() : undefined;
  if (own && own.width > 0) return own;
  const range = new Range();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

/** The box round some rows, in the top viewport; `undefined` once they are gone or hidden. */
export function boxOfRows(rows: readonly Node[][]): Box | undefined {
  const ends = ROWS_MEASURED_AT_EACH_END;
  const nodes = (rows.length > 2 * ends ? [...rows.slice(0, ends), ...rows.slice(-ends)] : rows).flat();
  const rects = nodes.map(rectOf).filter(({ width, height }) => width > 0 && height > 0);
  if (rects.length === 0) return undefined;
  const { x, y } = frameOffset(nodes[0]?.ownerDocument ?? null);
  // An item's bullet or number hangs outside its own box, in its parent's padding.
  const first = nodes[0];
  const markers =
    rows.length > 1 && first?.nodeName === 'LI' && first.parentElement ? [rectOf(first.parentElement)] : [];
  return {
    left: x + Math.min(...[...rects, ...markers].map(({ left }) => left)),
    top: y + Math.min(...rects.map(({ top }) => top)),
    right: x + Math.max(...rects.map(({ right }) => right)),
    bottom: y + Math.max(...rects.map(({ bottom }) => bottom)),
  };
}

export function grow({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function intersects(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function viewport(): Box {
  return { left: 0, top: 0, right: visualViewport?.width ?? innerWidth, bottom: visualViewport?.height ?? innerHeight };
}
