import { lineageOf } from '../detection/page/flat-tree.ts';

const DIALOG = '[aria-modal=true], [role=dialog], [role=alertdialog], dialog[open]';

// Pressing Listkin's button takes the focus from the page, before the panel looks for it there.
let lastFocused: EventTarget | undefined;

/** Closed ones too, which each browser opens to extensions in its own way. */
function shadowRootOf(element: Element): ShadowRoot | undefined {
  const { chrome } = globalThis as { chrome?: { dom?: { openOrClosedShadowRoot(of: Element): ShadowRoot | null } } };
  const { openOrClosedShadowRoot } = element as { openOrClosedShadowRoot?: ShadowRoot | null };
  if (!(element instanceof HTMLElement)) return undefined;
  return openOrClosedShadowRoot ?? chrome?.dom?.openOrClosedShadowRoot(element) ?? undefined;
}

/** The visible elements round the one that `pick` leads to, innermost first. */
function lineageAt(pick: (root: DocumentOrShadowRoot) => Element | null, own: Element): Element[] {
  let found = pick(document);
  while (found && found !== own) {
    const root = shadowRootOf(found);
    const inner = root && pick(root);
    if (!inner || inner.getRootNode() !== root) break;
    found = inner;
  }
  return found ? [...lineageOf(found)].filter((element) => element.checkVisibility()) : [];
}

/**
 * Where to put `host` so that the page's modal counts it as its own. A modal holds the focus or the middle of the
 * window. With `isForTyping`, a fixed layer that holds the focus is taken for one, though it does not say so.
 */
export function frontModal(host: Element, isForTyping: boolean): ParentNode | undefined {
  const hasLostFocus = document.activeElement === document.body && lastFocused instanceof Element;
  const focused = lineageAt(
    (root) => (root === document && hasLostFocus ? (lastFocused as Element) : root.activeElement),
    host,
  );
  const around = [...focused, ...lineageAt((root) => root.elementFromPoint(innerWidth / 2, innerHeight / 2), host)];
  const modal = around.find((element) => element.matches('dialog:modal')) ?? document.querySelector('dialog:modal');
  // A dialog that is not inside the native modal is inert itself.
  const inner = around.find((element) => element.matches(DIALOG) && (!modal || modal.contains(element)));
  const layer = isForTyping ? focused.slice(1).find((element) => getComputedStyle(element).position === 'fixed') : null;
  const found = inner ?? modal ?? layer;
  return found ? (shadowRootOf(found) ?? found) : undefined;
}

/** A focus trap takes back the focus that it sees go to `host`, and moves it by its own order at each Tab. */
export function hideFromFocusTraps(host: Element, signal: AbortSignal): void {
  function hide(type: string, isOurs: (event: FocusEvent & KeyboardEvent) => boolean): void {
    const listener = (event: Event): unknown =>
      isOurs(event as FocusEvent & KeyboardEvent) && event.stopImmediatePropagation();
    addEventListener(type, listener, { capture: true, signal });
  }
  for (const type of ['focus', 'focusin']) hide(type, (event) => event.composedPath().includes(host));
  for (const type of ['blur', 'focusout'])
    hide(type, ({ target, relatedTarget }) => {
      if (relatedTarget === host) lastFocused = target ?? undefined;
      return relatedTarget === host;
    });
  hide('keydown', (event) => event.key === 'Tab' && event.composedPath().includes(host));
}
