import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { remInPixels } from './use-window.ts';

/**
 * Brings a table's marked row into sight and gives it the focus, once for each `occasion`; -1 is no row.
 * A windowed table has not drawn the row yet, so the page first goes to where it will be.
 */
export function useReveal(body: RefObject<HTMLElement | null>, row: number, rowRem: number, occasion: unknown): void {
  const isDue = useRef(false);
  useLayoutEffect(() => {
    isDue.current = row >= 0;
    if (row < 0 || !body.current || body.current.querySelector('.marked')) return;
    scrollBy(0, body.current.getBoundingClientRect().top + row * rowRem * remInPixels() - innerHeight / 2);
  }, [occasion]);
  useLayoutEffect(() => {
    const drawn = isDue.current ? body.current?.querySelector<HTMLElement>('.marked') : undefined;
    if (!drawn) return;
    isDue.current = false;
    const { top, bottom } = drawn.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) scrollBy(0, (top + bottom - innerHeight) / 2);
    drawn.focus({ preventScroll: true });
  });
}
