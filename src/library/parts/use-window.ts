import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

// Rows come in steps of this many, with a step to spare on each side, so most scrolling renders nothing.
const STEP = 10;
const FIRST_GUESS = 30;

export interface RowWindow {
  start: number;
  end: number;
  /** CSS heights that stand in for the rows before and after. */
  before: string;
  after: string;
}

export const remInPixels = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Which of `count` rows, each `rowRem` high and starting at the top of `box`, are near the viewport. */
export function useWindow(box: RefObject<HTMLElement | null>, count: number, rowRem: number): RowWindow {
  const [first, setFirst] = useState(0);
  const [last, setLast] = useState(FIRST_GUESS);
  useLayoutEffect(() => {
    function measure(): void {
      const rowPixels = rowRem * remInPixels();
      const top = Math.max(0, -(box.current?.getBoundingClientRect().top ?? 0));
      setFirst(Math.max(0, Math.floor(top / rowPixels / STEP) - 1) * STEP);
      setLast((Math.ceil((top + innerHeight) / rowPixels / STEP) + 1) * STEP);
    }
    const stop = new AbortController();
    // Capturing also hears a box that scrolls inside the page.
    const listening = { capture: true, passive: true, signal: stop.signal };
    for (const type of ['scroll', 'resize']) addEventListener(type, measure, listening);
    measure();
    return () => stop.abort();
  }, [count, rowRem]);
  const [start, end] = [Math.min(first, count), Math.min(last, count)];
  return { start, end, before: `${start * rowRem}rem`, after: `${(count - end) * rowRem}rem` };
}
