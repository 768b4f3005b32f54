import { isElement } from './geometry.ts';

export type PointerListener = (target: Element, event: Event) => void;

export function frameDocument(element: Element): Document | undefined {
  // `null` for a frame from another origin.
  return (element as Partial<HTMLIFrameElement>).contentDocument ?? undefined;
}

const listeners = new Set<(event: Event) => void>();

/** Hands an event that is still being dispatched to the listeners that were added after it began. */
export function replay(event: Event): void {
  for (const listener of [...listeners]) listener(event);
}

/** Listens for an event in the page, in its open shadow roots and in each same-origin frame that the pointer enters. */
export function listenEverywhere(type: string, listener: PointerListener, signal: AbortSignal): void {
  const heard = new WeakSet<Document>();
  function listen(owner: Document | undefined): void {
    if (!owner || heard.has(owner)) return;
    heard.add(owner);
    function on(name: string, handle: PointerListener): void {
      function listener(event: Event): void {
        const [target] = event.composedPath();
        if (event.type === name && event.isTrusted && isElement(target)) handle(target, event);
      }
      (owner?.defaultView ?? owner)?.addEventListener(name, listener, { capture: true, signal });
      if (owner !== document || signal.aborted) return;
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener));
    }
    on('pointerover', (target) => listen(frameDocument(target)));
    on(type, listener);
  }
  listen(document);
}

/** The innermost element in a state such as `:hover`, through open shadow roots and same-origin frames. */
export function innermost(selector: string): Element | undefined {
  let found: Element | undefined;
  for (let root: ParentNode | undefined = document; root; ) {
    const last: Element | undefined = [...root.querySelectorAll(selector)].at(-1);
    found = last ?? found;
    root = last && (last.shadowRoot ?? frameDocument(last));
  }
  return found;
}
