import { type ListColumn, readColumns } from '../../items/read-columns.ts';
import { columnSample } from '../../list/column-sample.ts';
import type { WebList } from '../../list/model.ts';
import { columnHeaders } from '../../ui/column-headers.ts';

export interface ShownColumn extends ListColumn {
  header: string;
}

/** Each column of a list, with its header and what it holds. */
export function shownColumns(list: WebList): ShownColumn[] {
  const read = readColumns(columnSample(list));
  return columnHeaders(list, read).map((header, at) => ({ role: 'other', ...read[at], header }));
}

/** For the exports that have a header row. XML and JSON hold only what is stored. */
export function withHeaders<List extends WebList>(list: List): List {
  return { ...list, columns: shownColumns(list).map(({ header }) => header) };
}
