import { attributeOf, findIn, isBold, isRow, type Row, textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { commonest, sample, share } from '../tally.ts';
import { type Candidate, type Cells, MIN_REPEATS } from './candidate.ts';

interface TableRow {
  box: Box;
  cells: Cells;
}

// Spans are cut here, so that a colspan of 1,000 on every row cannot make a grid of millions.
const WIDEST_SPAN = 100;
const ROWS_SAMPLED = 30;

export const isTable = (box: Box): boolean => box.tag === 'table' || /^(?:table|grid|treegrid)$/.test(box.role);
const isTableRow = (box: Box): boolean => box.tag === 'tr' || box.role === 'row';
const isCell = (box: Box): boolean => /^t[dh]$/.test(box.tag) || /cell$|header$/.test(box.role);
const isHeaderCell = (box: Box): boolean => box.tag === 'th' || box.role === 'columnheader';
const filled = (cells: Cells): Box[] => [...new Set(cells)].filter((cell): cell is Box => Boolean(cell?.chars));

/** The outermost descendants that pass `test`, outside any inner table. */
function partsOf({ boxes }: Outline, whole: Box, test: (box: Box) => boolean): Box[] {
  const parts: Box[] = [];
  for (let box = boxes[whole.index + 1]; box && box.index < whole.end; ) {
    const isPart = test(box);
    if (isPart) parts.push(box);
    box = boxes[isPart || isTable(box) ? box.end : box.index + 1];
  }
  return parts;
}

export const tableRows = (outline: Outline, table: Box): Box[] => partsOf(outline, table, isTableRow);

function spanOf(cell: Box, name: string): number {
  const span = Number.parseInt(attributeOf(cell, name) ?? attributeOf(cell, `aria-${name}`) ?? '', 10);
  if (span === 0 && name === 'rowspan') return Number.POSITIVE_INFINITY;
  return span > 0 ? span : 1;
}

function expandSpans(outline: Outline, rows: Box[]): TableRow[] {
  let hanging: ({ cell: Box; until: number } | undefined)[] = [];
  return rows.map((box, at) => {
    if (box.tag === 'tr' && box.parent !== rows[at - 1]?.parent) hanging = [];
    const cells: Cells = Array.from(hanging, (held) => (held && held.until > at ? held.cell : undefined));
    let column = 0;
    for (const cell of partsOf(outline, box, isCell)) {
      while (cells[column]) column++;
      const until = at + spanOf(cell, 'rowspan');
      for (let left = Math.min(spanOf(cell, 'colspan'), WIDEST_SPAN); left > 0; left--, column++) {
        cells[column] = cell;
        if (until > at + 1) hanging[column] = { cell, until };
      }
    }
    return { box, cells };
  });
}

function isMarkedHeader({ box, cells }: TableRow): boolean {
  return box.parent?.tag === 'thead' || filled(cells).every(isHeaderCell);
}

/** A first row of plain cells is a header when it is bold, or has words where the rows below have figures. */
function looksLikeHeader(outline: Outline, first: TableRow, body: TableRow[]): boolean {
  const hasDigit = (cell: Box | undefined): boolean => cell !== undefined && /\d/.test(textOf(outline, cell, 40));
  const isAllBold = ({ cells }: TableRow): boolean =>
    filled(cells).every((cell) => findIn(outline, [cell], (box) => isBold(box) && box.chars === cell.chars, 6));
  const below = sample(body, ROWS_SAMPLED);
  if (isAllBold(first)) return share(below, isAllBold) < 0.5;
  if (first.cells.some(hasDigit) || body.length < MIN_REPEATS) return false;
  return first.cells.some((cell, column) => cell?.chars && below.every((row) => hasDigit(row.cells[column])));
}

function columnNames(outline: Outline, header: TableRow[], width: number): string[] | undefined {
  const levels = header.filter(({ cells }) => filled(cells).length > 1 || width === 1);
  if (levels.length === 0) return undefined;
  return Array.from({ length: width }, (_, column) =>
    filled(levels.map(({ cells }) => cells[column]))
      .map((cell) => textOf(outline, cell))
      .join(' '),
  );
}

/** Where rows of two or more patterns take turns, each turn is one record. */
function multiRowRecords(body: TableRow[]): Row[] | undefined {
  const patterns = body.map(({ cells }) =>
    cells.map((cell, column) => (cell === cells[column - 1] ? '<' : Math.sign(cell?.chars ?? 0))).join(''),
  );
  const records: Box[][] = [];
  for (const [at, { box }] of body.entries()) {
    if (patterns[at] === patterns[0]) records.push([]);
    records.at(-1)?.push(box);
  }
  const usual = commonest(records.map((record) => record.length)) ?? 0;
  const isSteady = usual > 1 && usual <= 4 && share(records, (record) => record.length === usual) >= 0.75;
  return isSteady && records.length >= MIN_REPEATS
    ? records.map((record) => record.slice(0, usual + (record === records.at(-1) ? 0 : 1))).filter(isRow)
    : undefined;
}

/** Cells that hold whole tables, lists or cards arrange a page; they are not fields. */
function isLayout(outline: Outline, table: Box, body: TableRow[]): boolean {
  if (table.role === 'presentation' || table.role === 'none') return true;
  const rows = sample(body, ROWS_SAMPLED);
  const isCard = (cell: Box): boolean => cell.pictures > 0 && cell.texts > 1;
  const holdsBlocks = ({ box }: TableRow): unknown =>
    findIn(outline, [box], (inner) => isTable(inner) || /^(?:h[12]|ul|ol|nav)$/.test(inner.tag));
  return (
    share(rows, ({ cells }) => filled(cells).every(isCard)) > 0.5 ||
    share(rows, holdsBlocks) > 0.3 ||
    (body.length < 10 && body.some(({ box }) => box.chars > 0.8 * table.chars))
  );
}

/** A table of data as a candidate; undefined for a table that only lays the page out. */
export function tableCandidate(outline: Outline, table: Box): Candidate | undefined {
  const all = expandSpans(outline, tableRows(outline, table)).filter(
    ({ box }) => box.chars > 0 && box.parent?.tag !== 'tfoot',
  );
  const width = commonest(all.filter(({ cells }) => filled(cells).length > 1).map(({ cells }) => cells.length)) ?? 1;
  const isBanner = ({ cells }: TableRow): boolean =>
    width > 1 && filled(cells).length <= 1 && new Set(cells).size <= width / 2;
  let start = all.findIndex((row) => !isMarkedHeader(row) && !isBanner(row));
  const first = all[start];
  if (!first) return undefined;
  const header = all.slice(0, start).filter((row) => !isBanner(row));
  if (header.length === 0 && width > 1 && looksLikeHeader(outline, first, all.slice(start + 1))) {
    header.push(first);
    start++;
  }
  const headerText = header[0] && textOf(outline, header[0].box);
  const repeatsHeader = ({ box }: TableRow): boolean =>
    box.chars === header[0]?.box.chars && textOf(outline, box) === headerText;
  const body = all.slice(start).filter((row) => !isMarkedHeader(row) && !repeatsHeader(row));
  if (header.length === 0 && isLayout(outline, table, body)) return undefined;

  const records = multiRowRecords(body);
  if (records) return { shape: 'records', rows: records, regularity: 1 };
  const isTotal = (row: TableRow): boolean =>
    row === body.at(-1) && /^(?:grand )?totals?:?\s[^a-z]*$/i.test(textOf(outline, row.box));
  const rows = body.filter((row) => !isBanner(row) && !isTotal(row));
  const columns = columnNames(outline, header, width);
  return {
    shape: 'table',
    rows: rows.map(({ box }) => [box]),
    regularity: share(rows, ({ cells }) => cells.length === width),
    family: `table ${width}`,
    table: { cells: rows.map(({ cells }) => cells), columns },
  };
}
