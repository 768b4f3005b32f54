import { webUrl } from '../list/address.ts';
import type { Line, LineDetail, Snapshot } from '../list/model.ts';
import { pageWording } from '../text/languages/index.ts';
import { RANK_HEADER } from '../text/rank-header.ts';
import { type Cell, padded, type Table, widest } from './table.ts';

type TextRow = readonly (string | undefined)[];

const LINK_NAME = /^(link|url|href)$/i;
const PICTURE_NAME = new RegExp(`^${pageWording('pictureColumn')}$`, 'i');
// Any text would fit, so only the name can tell it: a plain "Section" is often one of a table's own fields.
const SECTION_NAME = /^list section$/i;

/** Reads `3`, `2.5`, `2,5`, `3.`, `#3`, `3º` or `3rd`, and a tie written `=3`, `3=` or `T3`. */
export function parseRank(text: string): number | undefined {
  const digits = /^(?:[#=]|T-?)?(-?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)(?:[.)ºª°=]|st|nd|rd|th)?$/i.exec(text.trim())?.[1];
  const rank = Number(digits?.replace(',', '.'));
  return Number.isFinite(rank) ? rank : undefined;
}

/** The name of a column that has none. */
function placeholderName(at: number): string {
  return at === 0 ? 'Item' : `Field ${at + 1}`;
}

/** The columns that hold a line's rank, link, picture and section, or -1. Both the name and every value must fit. */
function detailColumns(header: readonly string[], rows: readonly TextRow[]): Record<LineDetail, number> {
  const holds = (name: RegExp, read: (text: string) => unknown) => (column: string, at: number) =>
    name.test(column.trim()) && rows.every((row) => !row[at] || read(row[at]) !== undefined);
  return {
    rank: header.findIndex(holds(RANK_HEADER, parseRank)),
    href: header.findLastIndex(holds(LINK_NAME, webUrl)),
    image: header.findLastIndex(holds(PICTURE_NAME, webUrl)),
    section: header.findLastIndex(holds(SECTION_NAME, String)),
  };
}

/** Lines in page order, with a column for ranks, sections, links and pictures if any line has one. */
export function listTable(
  list: Snapshot,
  { alwaysRank = false }: { alwaysRank?: boolean } = {},
): Table & { header: string[] } {
  const { title, lines, columns = [] } = list;
  const fields = lines.map(({ elements }) => elements);
  const width = Math.max(widest(fields), columns.length, 1);
  const names = padded(columns, width).map((name, at) => name ?? placeholderName(at));

  // Where one of the list's own columns would pass for a detail, ours is written even if empty, and is found first.
  const lookalikes = detailColumns(names, fields);
  function column(name: string, needed: boolean, cell: (line: Line) => Cell): { name: string; cells: Cell[] }[] {
    const cells = lines.map(cell);
    return needed || cells.some((value) => value !== undefined) ? [{ name, cells }] : [];
  }
  const before = column('Rank', alwaysRank || lookalikes.rank >= 0, ({ rank }) => rank);
  const after = [
    ...column('List section', lookalikes.section >= 0, ({ section }) => section || undefined),
    ...column('Link', lookalikes.href >= 0, ({ href }) => webUrl(href) && href),
    ...column('Picture', lookalikes.image >= 0, ({ image }) => webUrl(image) && image),
  ];
  return {
    title,
    header: [...before.map(({ name }) => name), ...names, ...after.map(({ name }) => name)],
    rows: fields.map((elements, at) => [
      ...before.map(({ cells }) => cells[at]),
      ...padded(elements, width),
      ...after.map(({ cells }) => cells[at]),
    ]),
  };
}

/** With no header to say so, a first column is the rank when it counts up from 1 or down to 1. */
function startsWithRanks(rows: readonly TextRow[]): boolean {
  const ranks = rows.map(([first = '', ...rest]) => (rest.length > 0 && !first.startsWith('0') ? parseRank(first) : 0));
  return rows.length > 1 && [ranks, ranks.toReversed()].some((order) => order.every((rank, at) => rank === at + 1));
}

/** The reverse of `listTable`, for any table. A line ends at its last cell that is not `undefined`. */
export function tableContent(header: readonly string[] | undefined, rows: readonly TextRow[]): Omit<Snapshot, 'title'> {
  const details = header ? detailColumns(header, rows) : { rank: startsWithRanks(rows) ? 0 : -1 };
  const detailPlaces = Object.values(details);
  const isField = (_: unknown, at: number): boolean => !detailPlaces.includes(at);

  const lines = rows.map((row) => {
    const fields = row.filter(isField);
    fields.length = fields.findLastIndex((text) => text !== undefined) + 1;
    const line: Line = { elements: fields.map((text) => text ?? '') };
    const [rank, href, image, section] = detailPlaces.map((at) => (at < 0 ? undefined : row[at]));
    if (rank) line.rank = parseRank(rank);
    if (href) line.href = href;
    if (image) line.image = image;
    if (section) line.section = section;
    return line;
  });

  const columns = header?.filter(isField) ?? [];
  while (columns.at(-1) === placeholderName(columns.length - 1)) columns.pop();
  return columns.length > 0 ? { lines, columns } : { lines };
}
