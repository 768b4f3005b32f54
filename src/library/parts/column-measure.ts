import type { Line } from '../../list/model.ts';
import { readNumber } from '../../text/numbers.ts';
import { NEARLY_ALL, sample, share } from '../../text/tally.ts';
import type { Column } from './data-table.tsx';
import type { ShownColumn } from './shown-columns.ts';

const CELLS_MEASURED = 200;
const SHARE_FITTED = 0.9;
// In characters. A name is what a line is found by, so it may take more than any other text before it wraps or is cut.
const WIDEST = { name: 56, other: 40, figure: 16, header: 14 };
// The arrow beside a sorted column's header.
const ARROW = 2;

/** How wide a column must be for nearly all of its cells, and whether they are figures, which line up at the end. */
export function measureColumn(
  lines: readonly Line[],
  at: number,
  { role, header }: ShownColumn,
): Pick<Column, 'kind' | 'characters'> {
  const texts = sample(lines, CELLS_MEASURED).flatMap(({ elements }) => elements[at] || []);
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * SHARE_FITTED)] ?? 0;
  const isFigure = (text: string): boolean => readNumber(text) !== undefined && !/\p{L}{4}/u.test(text);
  const holdsFigures = role !== 'name' && usual <= WIDEST.figure && share(texts, isFigure) >= NEARLY_ALL;
  const characters = Math.max(
    Math.min(header.length, WIDEST.header) + ARROW,
    Math.min(usual, role === 'name' ? WIDEST.name : WIDEST.other),
  );
  return { kind: holdsFigures ? 'figure' : 'text', characters };
}
