import { webUrl } from '../list/address.ts';
import { fold } from '../text/fold.ts';
import { wordsOfAll } from '../text/languages/index.ts';
import { commonest } from '../text/tally.ts';
import { MOST_TITLE_ROWS, type Row } from './rows.ts';

// Enough to tell what kind of value a column holds.
const SAMPLE_ROWS = 50;
// Leaves room for a few "n/a" cells in a column of numbers.
const MOST_OF_A_COLUMN = 0.7;

const COLUMN_NAMES = new Set(['#', ...wordsOfAll(({ columnNames }) => columnNames)]);

function isColumnName(text: string): boolean {
  const word = fold(text).trim();
  return COLUMN_NAMES.has(word.replace(/^(first|last|full) | ?\([^()]*\)$|[.:]$/g, ''));
}

/** A number, amount, date or address: something that a column holds but is seldom called. */
function isValue(text: string): boolean {
  const trimmed = text.trim();
  return (
    /^[^\p{L}\d]*(?:\p{Lu}{1,3}\$? ?)?\d[^\p{L}]*\p{L}{0,3}$/u.test(trimmed.slice(0, 40)) ||
    /^\d{4}-\d\d-\d\dT/.test(trimmed) ||
    !!webUrl(trimmed)
  );
}

function letterCase(text: string): string {
  if (/^\p{L}+(?:_[\p{L}\d]+)+$|^\p{Ll}+(?:\p{Lu}\p{Ll}+)+$/u.test(text)) return 'identifier';
  if (text === text.toLowerCase()) return 'lower';
  return text === text.toUpperCase() ? 'upper' : 'mixed';
}

/** Whether the first row names the columns: by its words, or by being unlike the cells below it. */
export function startsWithHeader(rows: readonly Row[]): boolean {
  const [first, ...body] = rows.slice(0, SAMPLE_ROWS);
  if (!first) return false;
  const columns = first.cells.flatMap((name, at) => {
    const below = body.flatMap(({ cells }) => cells[at]?.trim() || []);
    const mostly = (test: (text: string) => boolean): boolean =>
      below.length > 0 && below.filter(test).length >= below.length * MOST_OF_A_COLUMN;
    return name?.trim() ? [{ name: name.trim(), mostly }] : [];
  });

  const votes = columns.map(({ name, mostly }): number => {
    if (isColumnName(name)) return 2;
    // One word above one number is as likely two items, such as Dune and 1984.
    if (!mostly(isValue) || body.length * columns.length < 2) return 0;
    return isValue(name) ? -1 : 1;
  });
  // Years as column names look like values, so a known name in the first column outweighs any number of them.
  if (votes[0] === 2) return true;
  if (votes.some((vote) => vote !== 0)) return votes.reduce((sum, vote) => sum + vote) > 0;
  return (
    columns.length > 1 &&
    columns.every(
      ({ name, mostly }) => letterCase(name) !== 'mixed' && mostly((text) => letterCase(text) !== letterCase(name)),
    )
  );
}

/** The commonest width of some rows; of equals, the widest. 0 for no rows. */
export const usualWidthOf = (widths: readonly number[]): number => commonest(widths.toSorted((a, b) => b - a)) ?? 0;

/** How many rows stand above the table as its title and notes. */
export function countTitleRows(allRows: readonly Row[]): number {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const widths = rows.map(({ cells }) => cells.findLastIndex((cell) => cell?.trim()) + 1);
  const usualWidth = usualWidthOf(widths);
  const narrowRows = widths.findIndex((width) => width >= usualWidth);
  const firstGap = rows.findIndex(({ followsEmptyRow }, at) => at > 0 && followsEmptyRow);
  // A title as wide as the table, such as any title above one column, shows only by a gap and a header below it.
  const count = narrowRows > 0 ? narrowRows : firstGap;
  if (count < 1 || count > MOST_TITLE_ROWS) return 0;

  const table = rows.slice(count);
  if (narrowRows === 0) return startsWithHeader(table) && !startsWithHeader(rows) ? count : 0;
  const isCaption = table.length > count && widths.every((width, at) => at < count === (width === 1));
  return isCaption || startsWithHeader(table) ? count : 0;
}
