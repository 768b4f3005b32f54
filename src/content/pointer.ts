import { isElement } from './geometry.ts';

export type PointerListener = (target: Element, event: Event) => void;

export function frameDocument(element: Element): Document | undefined {
  // `null` for a frame from another origin.
  return (element as Partial<HTMLIFrameElement>).contentDocument ?? undefined;
}

/** Listens for an event in the page, in its open shadow roots and in each same-origin frame that the pointer enters. */
export function listenEverywhere(type: string, listener: PointerListener, signal: AbortSignal): void {
  const heard = new WeakSet<Document>();
  function listen(owner: Document | undefined): void {
    if (!owner || heard.has(owner)) return;
    heard.add(owner);
    const on = (name: string, handle: PointerListener): void =>
      (owner.defaultView ?? owner).addEventListener(
        name,
        (event: Event) => {
          const [target] = event.composedPath();
          if (event.isTrusted && isElement(target)) handle(target, event);
        },
        { capture: true, signal },
      );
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
