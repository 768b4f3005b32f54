import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

// Columns come in steps of this many, so most scrolling renders nothing.
const STEP = 10;
/** Up to here every source has a cell in every row. */
export const MOST_WHOLE_COLUMNS = 40;

export type ColumnWindow = readonly [start: number, end: number];

/** Which of `count` equally wide sources' columns are in or near the frame. */
export function useColumnWindow(frame: RefObject<HTMLElement | null>, count: number, kind: string): ColumnWindow {
  const [start, setStart] = useState(0);
  const [end, setEnd] = useState(MOST_WHOLE_COLUMNS);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || count <= MOST_WHOLE_COLUMNS) return;
    const measure = (): void => {
      const first = box.querySelector('th.source')?.getBoundingClientRect();
      if (!first?.width) return;
      const { left, right } = box.getBoundingClientRect();
      setStart(Math.max(0, Math.floor((left - first.left) / first.width / STEP)) * STEP);
      setEnd(Math.ceil((right - first.left) / first.width / STEP + 0.5) * STEP);
    };
    const stop = new AbortController();
    box.addEventListener('scroll', measure, { passive: true, signal: stop.signal });
    addEventListener('resize', measure, stop);
    measure();
    return () => stop.abort();
  }, [count, kind]);
  return count <= MOST_WHOLE_COLUMNS ? [0, count] : [start, Math.min(end, count)];
}
