// Detection needs several rows to tell their fields apart. A last page of one or two is read as the earlier ones were.
import { isElement } from '../../detection/page/flat-tree.ts';
import { webUrl } from '../../list/address.ts';
import type { Line } from '../../list/model.ts';
import type { Layout, Slot } from '../../messages/collecting.ts';
import { commonest, groupBy, sample, share } from '../../text/tally.ts';
import { everyPiece, type Piece, piecesOf } from './pieces.ts';

const ROWS_SAMPLED = 24;
// Free text is built differently in every row, and would add slots without end.
const MOST_SLOTS = 300;
// An element is one field if it was in this share of the rows. Otherwise its texts are placed one by one.
const NEARLY_ALWAYS = 0.9;
// Stands for the rank among the columns.
const RANK = -1;
// What detection may put between two texts that it joins, such as the point before raised cents.
const GLUE = /^[^\p{L}\p{N}]{0,3}$/u;
const LEFT_OUT: Slot = { columns: [], between: [], glue: '' };

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
const squeeze = (text: string): string => text.replace(/\s+/g, '');
const wholly = (column: number, glue = ' '): Slot => ({ columns: [column], between: ['', ''], glue });

/** What became of a text in its line. `rest` has the part of each column that no earlier text filled. */
function slotOf(text: string, rest: Map<number, string>): Slot {
  const open = [...rest].filter(([, cell]) => cell.trim() !== '');
  const goesOn = ([column, cell]: [number, string]): boolean =>
    column !== RANK && cell.includes(text) && GLUE.test(cell.slice(0, cell.indexOf(text)));
  const [column, cell] = open.find(([, cell]) => cell.trim() === text) ?? open.find(goesOn) ?? [];
  if (column !== undefined && cell) {
    rest.set(column, cell.slice(cell.indexOf(text) + text.length));
    return wholly(column, cell.slice(0, cell.indexOf(text)));
  }
  // Several fields in one text, as in "3. Dune – Frank Herbert", or the end of one and the start of the next.
  const slot: Slot = { columns: [], between: [], glue: ' ' };
  let end = 0;
  const held = open.map(([column, cell]) => ({ column, cell: cell.trim(), at: text.indexOf(cell.trim()) }));
  for (const { column, cell, at } of held.sort((a, b) => a.at - b.at || b.cell.length - a.cell.length)) {
    // With words before it, it is there by chance.
    if (at < end || (slot.columns.length === 0 && /\p{L}{2}/u.test(text.slice(0, at)))) continue;
    slot.columns.push(column);
    slot.between.push(text.slice(end, at));
    rest.set(column, '');
    end = at + cell.length;
  }
  if (slot.columns.length > 0) return { ...slot, between: [...slot.between, text.slice(end)] };
  // Only the start of a field, after a mark that was left out.
  const [mark = ''] = /^[^\p{L}\p{N}]+/u.exec(text) ?? [];
  const after = mark && mark !== text ? slotOf(text.slice(mark.length), rest) : LEFT_OUT;
  return after.columns.length > 0 ? { ...after, between: after.between.with(0, mark + after.between[0]) } : LEFT_OUT;
}

/** For each piece of a row, its slot; none for an element that is not just one field. */
function slotsIn(row: Node[], { elements, rank }: Line): { key: string; slot?: Slot }[] {
  // The space is the glue of a column's first text, for a row where another comes before it.
  const whole = elements.map((cell) => ` ${cell}`);
  const rest = new Map([...whole.entries(), [RANK, `${rank ?? ''}`]]);
  const cells = elements.map(squeeze);
  return everyPiece(piecesOf(row)).map(({ key, text, inner }) => {
    if (!inner) return { key, slot: slotOf(tidy(text), rest) };
    const column = cells.findIndex((cell, at) => cell === squeeze(text) && rest.get(at) === whole[at]);
    return { key, slot: column < 0 ? undefined : wholly(column) };
  });
}

/** Adds to `known` where each text of these rows went in its line. */
export function learnLayout(rows: Node[][], lines: (Line | undefined)[], known?: Layout): Layout {
  const votes = sample([...rows.entries()], ROWS_SAMPLED).flatMap(([at, row]) =>
    lines[at] ? slotsIn(row, lines[at]) : [],
  );
  const slots = new Map(known?.slots);
  for (const [key, same] of groupBy(votes, ({ key }) => key)) {
    const usual = commonest(same.flatMap(({ slot }) => (slot ? JSON.stringify(slot) : [])));
    if (usual && share(same, ({ slot }) => slot) >= NEARLY_ALWAYS) slots.set(key, JSON.parse(usual));
    else slots.delete(key);
  }
  return { slots: [...slots].slice(0, MOST_SLOTS), nodesInRow: commonest(rows.map(({ length }) => length)) ?? 1 };
}

/** The parts of `text` between the slot's fixed words; all of it, for the first column, if it is worded otherwise. */
function split(text: string, { columns, between }: Slot): [number, string][] {
  const literal = (words: string): string => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const parts = new RegExp(`^${between.map(literal).join('(.+?)')}$`).exec(text)?.slice(1);
  if (parts) return columns.map((column, at) => [column, parts[at] ?? '']);
  const column = columns.find((each) => each !== RANK);
  return column === undefined ? [] : [[column, text]];
}

// A key that no earlier row had may be a known one but for a link or an emphasis, or but for its classes.
const LOOSENINGS = [
  (key: string) => key.replace(/\/(?:a|b|i|em|strong)\.(?=\/)/g, ''),
  (key: string) => key.replace(/\.[^/ ]*/g, ''),
];

/** A row's line, in the `width` columns of the lines so far. Text in places that are new goes in one more. */
export function readRow(row: Node[], { slots }: Layout, width: number): Line {
  const known = new Map(slots);
  const pieces = piecesOf(row);
  const keys = new Set(everyPiece(pieces).map(({ key }) => key));
  const unused = slots.filter(([key]) => !keys.has(key));
  const elements = Array<string>(width).fill('');
  const line: Line = { elements };
  let link: string | undefined;

  function nearest(key: string): Slot {
    const [alike] = LOOSENINGS.flatMap((loosen) => unused.filter(([other]) => loosen(other) === loosen(key)));
    const path = key.replace(/\d+$/, '');
    return (alike ?? slots.findLast(([other]) => other.startsWith(path)))?.[1] ?? wholly(width);
  }

  function place({ key, text, inner, link: own }: Piece): void {
    if (!/\S/.test(text)) return;
    const slot = known.get(key) ?? (inner ? undefined : nearest(key));
    if (!slot) {
      inner?.forEach(place);
      return;
    }
    for (const [column, part] of split(tidy(text), slot)) {
      if (column !== RANK) elements[column] = elements[column] ? elements[column] + slot.glue + part : part;
      else if (/^\d+$/.test(part)) line.rank = Number(part);
      if (column === 0) link ??= own;
    }
  }

  pieces.forEach(place);
  const picture = row.filter(isElement).flatMap((node) => node.querySelector('img') ?? [])[0];
  const href = webUrl(link ?? pieces.find((piece) => piece.link)?.link)?.href;
  const image = webUrl(picture?.src)?.href;
  return { ...line, ...(href && { href }), ...(image && { image }) };
}
