import { frameDocument } from './pointer.ts';

const isApple = (): boolean => /^Mac|^iP/.test(navigator.platform);

export const undoKeyName = (): string => (isApple() ? '⌘Z' : 'Ctrl+Z');

function isUndoKey({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  // A layout without Latin letters has its shortcuts where an English one does.
  const isZ = /^[ -~]$/.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ';
  return isZ && (isApple() ? metaKey : ctrlKey) && !shiftKey && !altKey;
}

/** A custom element that takes the key itself may hold a field in a closed shadow root. */
const mayBeTextField = (target: Element): boolean =>
  target.matches(':read-write, [role="textbox"]') || target.localName.includes('-');

/** Runs `undo` at the undo key, unless the focus is in a text field, the page's or one beside `control`. */
export function watchUndoKey(control: HTMLElement, undo: () => unknown, signal: AbortSignal): void {
  function listener(event: KeyboardEvent): void {
    if (!event.isTrusted || event.repeat || !isUndoKey(event)) return;
    const focused = (control.getRootNode() as ShadowRoot).activeElement ?? (event.composedPath()[0] as Element);
    if (mayBeTextField(focused)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    undo();
  }
  const focusedFrame = document.activeElement && frameDocument(document.activeElement)?.defaultView;
  for (const view of [window, focusedFrame]) view?.addEventListener('keydown', listener, { capture: true, signal });
}
