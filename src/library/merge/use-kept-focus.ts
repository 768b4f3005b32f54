import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** If a render moves what has the focus in `box`, gives it back; if it removes that, gives it to its `heir`. */
export function useKeptFocus(
  box: RefObject<HTMLElement | null>,
  heir: (lost: HTMLElement) => HTMLElement | null | undefined,
): void {
  const focused = document.activeElement;
  const held = focused instanceof HTMLElement && box.current?.contains(focused) ? focused : undefined;
  useLayoutEffect(() => {
    if (!held || document.activeElement !== document.body) return;
    (held.isConnected ? held : heir(held))?.focus({ preventScroll: true });
  });
}
