import { MOST, share } from '../../text/tally.ts';
import { findIn, lastOf, type Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';

// "Included", "Not available", "Rated 4.5 out of 5 stars".
const LONGEST_MARK = 30;
// Yes, no and in part.
const MOST_KINDS_OF_MARK = 3;
const MOST_MARKS = 12;
const MOST_ROWS = 0.7;

/** The posters' names, if the rows' own text has no words but only ratings or years. */
export function posterNames(outline: Outline, rows: Row[], texts: string[][]): string[] | undefined {
  if (share(texts, (row) => row.some((text) => /\p{L}/u.test(text))) > 1 - MOST_ROWS) return undefined;
  const names = rows.map((row) => findIn(outline, row, (box) => box.tag === 'img' && box.chars === 0)?.label ?? '');
  return new Set(names.filter(Boolean)).size > MOST_ROWS * rows.length ? names : undefined;
}

function iconsOf({ boxes }: Outline, row: Row): string[] {
  const isIcon = (box: Box): boolean =>
    box.label !== '' && box.children.length === 0 && !box.link && box.parent?.tag !== 'button';
  return boxes
    .slice(row[0].index, lastOf(row).end)
    .filter(isIcon)
    .map(({ label }) => label);
}

/** Columns of the icons that tell rows apart, as ticks and stars do. A photo or an ornament gives none. */
export function iconColumns(outline: Outline, rows: Row[], texts: string[][]): string[][] {
  if (share(rows, (row) => row.some((box) => box.label)) < MOST_ROWS) return [];
  const icons = rows.map((row) => iconsOf(outline, row));
  const columns = Array.from({ length: MOST_MARKS }, (_, place) => icons.map((row) => row[place] ?? ''));
  return columns.filter((column) => {
    const names = column.filter(Boolean);
    // Ratings differ only in their digits.
    const kinds = new Set(names.map((name) => name.replace(/[\d.,]+/g, ''))).size;
    const isSaidInWords = (name: string, at: number): unknown =>
      name && texts[at]?.some((text) => text && (text.includes(name) || (text.length > 2 && name.includes(text))));
    return (
      names.length >= MOST_ROWS * rows.length &&
      names.every((name) => name.length <= LONGEST_MARK) &&
      new Set(names).size > 1 &&
      (new Set(names).size < names.length || names.every((name) => /\d.+\d/.test(name))) &&
      kinds <= MOST_KINDS_OF_MARK &&
      share(column.map(isSaidInWords), Boolean) < MOST
    );
  });
}
