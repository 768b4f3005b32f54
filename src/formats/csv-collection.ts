import { LIMITS } from '../list/limits.ts';
import type { DetailedList } from '../list/model.ts';
import { collectionSeparator, LIST_MARKER } from './csv-dialect.ts';
import { isListMarker, type Row, RowParser } from './csv-parse.ts';
import { evidentEncoding } from './encoding.ts';
import { ownContent } from './guess-table.ts';
import { problem } from './problems.ts';
import { type ListParser, parseListAt, streamLists } from './read-lists.ts';

function createParser(found: (list: DetailedList) => void): ListParser {
  let parser: RowParser | undefined;
  let rows: Row[] = [];

  function endList(): void {
    const [marker, ...table] = rows;
    if (!marker) return;
    const [, title = '', link = ''] = marker.cells;
    found(parseListAt(marker.line, { link, pageTitle: '', paragraph: '', title, ...ownContent(table) }));
    rows = [];
  }

  function keep(row: Row): void {
    if (isListMarker(row)) endList();
    // The marker and the header are not lines.
    if (rows.push(row) > LIMITS.linesInList + 2) {
      throw problem('fileListTooLong', { line: rows[0]?.line ?? 1, limit: LIMITS.linesInList });
    }
  }

  return {
    write(text) {
      if (text === '') return;
      const separator = parser ? undefined : collectionSeparator(text);
      if (separator) parser = new RowParser(separator, keep);
      if (!parser) throw problem('fileListInvalid', { line: 1, path: LIST_MARKER });
      parser.write(text);
    },
    end() {
      parser?.write('', 'none');
      endList();
    },
    line: () => parser?.line ?? 1,
  };
}

/** Reads the file that `csvCollection` writes, list by list. */
export function readCsvCollection(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<DetailedList> {
  return streamLists({ encoding: (head) => evidentEncoding(head) ?? 'utf-8', createParser }, chunks);
}
