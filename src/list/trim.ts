import { tidyHints } from './hints.ts';
import type { Line, WebList } from './model.ts';

/** The indexes of what the user has left out. */
export interface Dropped {
  lines: Set<number>;
  columns: Set<number>;
}

export const widthOf = (lines: readonly Line[]): number =>
  lines.reduce((widest, { elements }) => Math.max(widest, elements.length), 0);

/** The list without the dropped lines and columns, and without lines whose only text was in those columns. */
export function trimList(list: WebList, dropped: Dropped): WebList {
  const kept = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, column) => !dropped.columns.has(column));
  const lines = list.lines.flatMap((line, at) => {
    const elements = kept(line.elements);
    const isEmptied = dropped.columns.size > 0 && !elements.some(Boolean);
    return dropped.lines.has(at) || isEmptied ? [] : { ...line, elements };
  });
  return {
    ...list,
    lines,
    ...(list.columns && { columns: kept(list.columns) }),
    ...(list.hints && { hints: tidyHints(kept(list.hints)) }),
  };
}
