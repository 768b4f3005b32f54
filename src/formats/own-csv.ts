import type { DetailedList, Snapshot } from '../list/model.ts';
import { tableContent } from './list-table.ts';
import { parseListAt } from './read-lists.ts';
import type { Row } from './rows.ts';

/** Listkin quotes every cell of a header, and below it only the cells that need it. */
export function hasOwnHeader([first, ...body]: readonly Row[]): boolean {
  return !!first?.hasSpareQuotes && first.quotedCells === first.width && !body.some((row) => row.hasSpareQuotes);
}

/** The table under a header that Listkin wrote, where nothing needs guessing or tidying. */
export function ownContent([header, ...body]: readonly Row[]): Omit<Snapshot, 'title'> {
  const names = header?.cells.map((name) => name ?? '');
  const rows = body.map(({ cells }) => cells);
  return tableContent(names, rows);
}

/** One list of a file of several: its marker row, then its table. */
export function markedList([marker, ...table]: readonly Row[]): DetailedList {
  const [, title = '', link = ''] = marker?.cells ?? [];
  return parseListAt(marker?.line ?? 1, { link, pageTitle: '', paragraph: '', title, ...ownContent(table) });
}
