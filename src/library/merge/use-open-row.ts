import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AlignedItem, Alignment, ItemLine } from '../../analysis/alignment.ts';
import { lineKey } from './source.ts';

export interface OpenRow {
  /** The table's scrolling box. */
  frame: RefObject<HTMLElement | null>;
  /** Among the rows; −1 if none is open. */
  place: number;
  /** Changes when another row is opened, and not when this one changes. */
  opening: number;
  toggle(row: AlignedItem): void;
  /** Keeps open whichever row has this line. */
  follow(line: ItemLine): void;
}

export const rowKey = ({ allLines: [first] }: AlignedItem): string => (first ? lineKey(first) : '');

const OPEN = '.open-row tr';

/** The open row. It is known by one of its lines, and holds its place on the screen when a correction moves it. */
export function useOpenRow(rows: readonly AlignedItem[], alignment: Alignment): OpenRow {
  const frame = useRef<HTMLElement>(null);
  const [anchor, setAnchor] = useState<string>();
  const [opening, setOpening] = useState(0);
  const place = useMemo(
    () => (anchor ? rows.findIndex(({ allLines }) => allLines.some((line) => lineKey(line) === anchor)) : -1),
    [rows, anchor],
  );
  const boxOf = (selector: string): DOMRect | undefined =>
    frame.current?.querySelector(selector)?.getBoundingClientRect();
  const held = useRef<{ selector: string; top: number } | undefined>(undefined);
  const drawn = useRef(alignment);
  if (drawn.current !== alignment) {
    drawn.current = alignment;
    const box = boxOf('.open-row');
    // Whoever is answering questions must not be carried away from them.
    const isWatched = box && box.bottom > 0 && box.top < innerHeight && !document.activeElement?.closest('.review');
    if (isWatched) held.current = { selector: OPEN, top: box.top };
  }
  useLayoutEffect(() => {
    if (!held.current) return;
    const { selector, top } = held.current;
    held.current = undefined;
    for (const scroller of [frame.current, window]) scroller?.scrollBy(0, (boxOf(selector)?.top ?? top) - top);
  });
  return {
    frame,
    place,
    opening,
    toggle(row) {
      const selector = `tr[data-row="${rowKey(row)}"]`;
      const box = boxOf(selector);
      held.current = box && { selector, top: box.top };
      setOpening(opening + 1);
      setAnchor(row === rows[place] ? undefined : rowKey(row));
    },
    follow: (line) => setAnchor(lineKey(line)),
  };
}
