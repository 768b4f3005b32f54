import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { type Box, boxOfRows, grow } from './geometry.ts';

const MARGIN = 6;
// Pages move things without scrolling: pictures load, apps navigate.
const RECHECK_MS = 300;

/** The box round some rows, kept up to date while the page scrolls or changes. */
export function useBox(rows: readonly Node[][]): Box | undefined {
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  useEffect(() => {
    const stop = new AbortController();
    for (const owner of new Set([document, rows[0]?.[0]?.ownerDocument])) {
      owner?.addEventListener('scroll', redraw, { capture: true, passive: true, signal: stop.signal });
    }
    const timer = setInterval(redraw, RECHECK_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [rows]);
  const box = boxOfRows(rows);
  return box && grow(box, MARGIN);
}

export function Frame({ box, strong }: { box: Box; strong?: boolean }): JSX.Element {
  const { left, top, right, bottom } = box;
  const style = { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` };
  return <div class={strong ? 'outline strong' : 'outline'} style={style} />;
}

export function Highlight({ rows }: { rows: readonly Node[][] }): JSX.Element | null {
  const box = useBox(rows);
  return box ? <Frame box={box} strong /> : null;
}
