import { RANK_HEADER } from '../../text/rank-header.ts';
import { sample, share } from '../../text/tally.ts';
import { findIn, type Row } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import type { Cells, Table } from '../shapes/candidate.ts';
import { alignFields } from './columns.ts';
import { cellsCue } from './cues.ts';
import { fieldsOf } from './fields.ts';
import { joinLabels } from './names.ts';
import { writtenRanks } from './ranks.ts';
import type { RowTexts } from './read-lines.ts';
import { cellText, isButton } from './words.ts';

const CELLS_SAMPLED = 10;
// Some cells of any column are empty or odd.
const MOST_CELLS = 0.7;

const holdsLines = ({ text }: Outline, cell: Box | undefined): unknown =>
  cell && cell.texts > 1 && text.slice(cell.from, cell.to).trim().includes('\n');

/** A column whose cells each hold several fields, such as a name above its author, as several columns. */
function splitCells(outline: Outline, cells: Cells): string[][] | undefined {
  // Lines that are all written alike are one wrapped text, or several values of one field.
  const holdsFields = (cell: Box | undefined): unknown => {
    const [first, ...others] = cell && holdsLines(outline, cell) ? fieldsOf(outline, [cell]) : [];
    return first?.owner !== cell && others.some(({ owner }) => owner.style !== first?.owner.style);
  };
  if (share(sample(cells, CELLS_SAMPLED), holdsFields) <= MOST_CELLS) return undefined;
  const rows = cells.map((cell): Row | undefined => cell && [cell]);
  const columns = alignFields(
    rows.map((row) => (row ? joinLabels(fieldsOf(outline, row)) : [])),
    rows,
  );
  return columns.length > 1 ? columns.map((column) => column.map((field) => field?.text ?? '')) : undefined;
}

/** Whether a column has nothing but pictures that say nothing new: ornaments, thumbnails, or boxes that select rows. */
function isDecoration(texts: string[], isNamed: boolean, isLeading: boolean, neighbours: string[]): boolean {
  if (!texts.some(Boolean) || (!isNamed && (isLeading || new Set(texts).size === 1))) return true;
  const areThumbnails = texts.map((text, at) => neighbours[at] && text.includes(neighbours[at]));
  return isLeading && share(areThumbnails, Boolean) > MOST_CELLS;
}

/** Whether a column holds buttons, or one link's label over and over with no header. */
function isActions(outline: Outline, cells: Cells, texts: string[], isNamed: boolean): boolean {
  const isPressed = (cell: Box | undefined): unknown =>
    !cell?.chars || findIn(outline, [cell], (box) => isButton(box) && box.chars === cell.chars);
  const areLinks = !isNamed && cells.every((cell) => !cell || cell.linkChars === cell.chars);
  const kinds = (): number => new Set(texts.filter(Boolean)).size;
  return (areLinks && kinds() === 1) || (cells.every(isPressed) && kinds() <= cells.length / 2);
}

export function readTable(outline: Outline, { cells, columns }: Table): RowTexts {
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  const cellsAt = Array.from({ length: width }, (_, place) => cells.map((row) => row[place]));
  const texts = cellsAt.map((column) => column.map((cell) => (cell ? cellText(outline, cell) : '')));
  const columnAt = (place: number): string[] => texts[place] ?? [];
  const repeatsCellBefore = (place: number): boolean =>
    place > 0 && cells.every((row) => row[place] === row[place - 1]);
  const areWordless = cellsAt.map((column) => column.every((cell) => !cell?.chars));
  const isFurniture = (place: number): boolean =>
    areWordless[place]
      ? isDecoration(
          columnAt(place),
          Boolean(columns?.[place]),
          place < areWordless.indexOf(false),
          columnAt(place + 1),
        )
      : isActions(outline, cellsAt[place] ?? [], columnAt(place), Boolean(columns?.[place]));
  let places = [...cellsAt.keys()].filter((place) => !repeatsCellBefore(place) && !isFurniture(place));
  if (places.length === 0) places = [0];

  const [first = 0] = places;
  const leading = columnAt(first);
  const isCalledRank =
    RANK_HEADER.test(columns?.[first] ?? '') && share(leading, (text) => /^\d{1,5}$/.test(text)) > MOST_CELLS;
  // Under another name, such as "Week" or "Size", a count is data.
  const isCalledOther = !RANK_HEADER.test(columns?.[first] || '#') && leading.every((text) => /^\d+$/.test(text));
  const written = isCalledOther
    ? undefined
    : writtenRanks(isCalledRank ? leading.map((text) => (/^\d+$/.test(text) ? `${text}.` : text)) : leading, false);
  const isRankColumn = places.length > 1 && written?.every(({ text }) => /^[=–—-]?$/.test(text));
  if (isRankColumn) places = places.slice(1);
  const parts = places.map((place) =>
    place === first && written
      ? [written.map(({ text }, at) => text || (leading[at] ?? ''))]
      : (splitCells(outline, cellsAt[place] ?? []) ?? [columnAt(place)]),
  );
  const read = parts.flat();
  let lastRank: number | undefined;
  const namesOf = (place: number, at: number): string[] =>
    (parts[at] ?? []).map((_, part) => `${columns?.[place] ?? ''} ${part ? part + 1 : ''}`.trim());
  return {
    elements: cells.map((_, at) => read.map((column) => column[at] ?? '')),
    ranks: leading.map((text, at) => {
      lastRank = written?.[at]?.rank ?? (text === '=' ? lastRank : undefined);
      return lastRank;
    }),
    names: cells.map((row) => {
      const cell = row[places[0] ?? 0];
      return cell && findIn(outline, [cell], (box) => box.tag === TEXT);
    }),
    cues: places.flatMap((place, at) => parts[at]?.map(() => cellsCue(cellsAt[place] ?? [])) ?? []),
    ...(columns && { columns: places.flatMap(namesOf) }),
  };
}

/** With no header to go by, cells that each hold several lines are read as the fields of a record. */
export function hasPlainCells(outline: Outline, { cells, columns }: Table): boolean {
  return (
    columns !== undefined ||
    share(sample(cells, CELLS_SAMPLED), (row) => row.length === 1 || row.some((cell) => holdsLines(outline, cell))) <=
      MOST_CELLS
  );
}
