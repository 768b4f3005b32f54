import type { Line } from '../../list/model.ts';
import { findIn, type Row } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import type { Candidate, Cells, Table } from '../shapes/candidate.ts';
import { commonest, mean, remembering, sample, share, sum } from '../tally.ts';
import { linkOf, pictureOf, type Resolve } from './addresses.ts';
import { alignFields } from './columns.ts';
import { cellText, type Field, fieldsOf } from './fields.ts';
import { joinLabels, joinQuantities, splitNames } from './names.ts';
import { listNumbers, writtenRanks } from './ranks.ts';

interface Reading {
  elements: string[][];
  ranks: (number | undefined)[];
  /** The box where each row's name starts. */
  names: (Box | undefined)[];
  columns?: string[];
}

// Sections longer than this are an article's: each gives its name and first paragraph, not pages of text.
const LONGEST_WHOLE_SECTION = 400;
const MOST_FIELDS_OF_CARD = 10;
const SHORTEST_PARAGRAPH = 60;
// An award, a caption and a credit may come before a section's heading.
const FIELDS_BEFORE_HEADING = 3;
// A rank may follow a badge or a movement arrow.
const FIELDS_SEARCHED_FOR_RANK = 2;
const CELLS_SAMPLED = 10;
const MOST_CELLS = 0.7;
// The one short field that is worth keeping of a long section: "$59", "CAD 242.73", "19,90 €".
const PRICE = /^(?:\p{Sc}|[A-Z]{3})\s?\d[\d.,]*$|^\d[\d.,]*\s?\p{Sc}$/u;
const RANK_COLUMN = /^(?:#|№|n[oº°r]\.?|pos\.?|posi\S+|rank\w*|rang|pla(?:ce|tz)|puesto|место|順位|排名)$/i;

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

function readTable(outline: Outline, { cells, columns }: Table): Reading {
  const textOf = remembering((cell: Box) => cellText(outline, cell));
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  const columnAt = (place: number): string[] => cells.map((row) => (row[place] ? textOf(row[place]) : ''));
  const isButtons = (place: number): boolean =>
    cells.every(
      ({ [place]: cell }) =>
        !cell?.chars || findIn(outline, [cell], (box) => box.tag === 'button' && box.chars === cell.chars, 4),
    ) && new Set(columnAt(place)).size <= cells.length / 2 + 1;
  const isEcho = (place: number): boolean => place > 0 && cells.every((row) => row[place] === row[place - 1]);
  let places = [...Array(width).keys()].filter((place) => !isEcho(place) && !isButtons(place));
  if (places.length === 0) places = [0];

  const [first = 0] = places;
  const leading = columnAt(first);
  const isCalledRank =
    RANK_COLUMN.test(columns?.[first] ?? '') && share(leading, (text) => /^\d{1,5}$/.test(text)) > 0.7;
  // Under another name, such as "Week" or "Size", a count is data.
  const isCalledOther = !RANK_COLUMN.test(columns?.[first] || '#') && leading.every((text) => /^\d+$/.test(text));
  const written = isCalledOther
    ? undefined
    : writtenRanks(isCalledRank ? leading.map((text) => (/^\d+$/.test(text) ? `${text}.` : text)) : leading, false);
  const isRankColumn = places.length > 1 && written?.every(({ text }) => /^[=–—-]?$/.test(text));
  if (isRankColumn) places = places.slice(1);
  const parts = places.map((place) =>
    place === first && written
      ? [written.map(({ text }, at) => text || (leading[at] ?? ''))]
      : (splitCells(
          outline,
          cells.map((row) => row[place]),
        ) ?? [columnAt(place)]),
  );
  const read = parts.flat();
  const namesOf = (place: number, at: number): string[] =>
    (parts[at] ?? []).map((_, part) => `${columns?.[place] ?? ''} ${part ? part + 1 : ''}`.trim());
  return {
    elements: cells.map((_, at) => read.map((column) => column[at] ?? '')),
    ranks: cells.map(
      (_, at) =>
        written?.[at]?.rank ??
        (leading[at] === '=' ? written?.findLast(({ rank }, other) => other < at && rank)?.rank : undefined),
    ),
    names: cells.map((row) => {
      const cell = row[places[0] ?? 0];
      return cell && findIn(outline, [cell], (box) => box.tag === TEXT);
    }),
    ...(columns && { columns: places.flatMap(namesOf) }),
  };
}

/** Moves the rank that the rows start with out of their fields. */
function takeRanks(fields: Field[][], areTitles: boolean): (number | undefined)[] | undefined {
  const finders = [
    ...Array.from({ length: FIELDS_SEARCHED_FOR_RANK }, (_, place) => (): number => place),
    (row: Field[]): number => row.findIndex((field) => field.isHeading),
  ];
  for (const placeIn of finders) {
    const holders = fields.map((row) => row[placeIn(row)]);
    const written = writtenRanks(
      holders.map((field) => field?.text ?? ''),
      areTitles || holders.every((field) => field?.isHeading),
    );
    if (!written) continue;
    for (const [at, row] of fields.entries()) {
      const field = holders[at];
      const text = written[at]?.text;
      if (field && text) field.text = text;
      else if (field && row.length > 1) row.splice(row.indexOf(field), 1);
    }
    return written.map(({ rank }) => rank);
  }
  return undefined;
}

function nameAndBlurb(fields: Field[]): Field[] {
  const heading = fields.slice(0, FIELDS_BEFORE_HEADING + 1).findIndex((field) => field.isHeading);
  const [name, ...rest] = fields.slice(Math.max(0, heading));
  const isCaption = ({ owner }: Field): boolean =>
    /caption|credit/i.test(`${owner.tag} ${owner.classes} ${owner.parent?.tag}`);
  const body = rest.filter((field) => !isCaption(field));
  const blurb = body.find(({ text, isHeading }) => text.length >= SHORTEST_PARAGRAPH && !isHeading) ?? body[0];
  return [name, blurb].filter((field) => field !== undefined);
}

function readRecords(outline: Outline, rows: Row[], isArticle: boolean): Reading {
  let fields = rows.map((row) => fieldsOf(outline, row));
  // A number that runs on into a lower-case word counts something, even if the rows go 1, 2, 3.
  const areAmounts =
    share(fields, ([first, next]) => next?.runsOn && /^\d+ \p{Ll}/u.test(`${first?.text} ${next.text}`)) > 0.5;
  const ranks = (areAmounts ? undefined : takeRanks(fields, isArticle)) ?? listNumbers(rows);
  fields = joinQuantities(fields).map(joinLabels);
  splitNames(outline, fields);
  const isLong = mean(rows, (row) => sum(row, (box) => box.chars)) > LONGEST_WHOLE_SECTION;
  const usual = commonest(fields.map((row) => row.length)) ?? 0;
  const areCards = usual > 2 && usual <= MOST_FIELDS_OF_CARD && share(fields, (row) => row.length === usual) >= 0.8;
  if (isArticle && isLong && !areCards) {
    const kept = fields.map(nameAndBlurb);
    const prices = fields.map((row) => row.find(({ text }) => PRICE.test(text))?.text ?? '');
    const arePriced = share(prices, Boolean) > MOST_CELLS;
    return {
      elements: kept.map((row, at) =>
        row.map(({ text }) => text).toSpliced(1, 0, ...(arePriced ? prices.slice(at, at + 1) : [])),
      ),
      ranks,
      names: kept.map(([name]) => name?.start),
    };
  }
  const columns = alignFields(fields, rows);
  // Where a second field is the exception, as a sublist is, the other rows are not padded to match.
  const isRagged = columns.slice(1).every((column) => share(column, Boolean) < 0.5);
  const elements = rows.map((_, at) => {
    const texts = columns.map((column) => column[at]?.text ?? '');
    return isRagged ? texts.filter(Boolean) : texts;
  });
  return { elements, ranks, names: rows.map((_, at) => columns[0]?.[at]?.start) };
}

/** With no header to go by, cells that each hold several lines are read as the fields of a record. */
function hasPlainCells(outline: Outline, { cells, columns }: Table): boolean {
  return (
    columns !== undefined ||
    share(sample(cells, CELLS_SAMPLED), (row) => row.length === 1 || row.some((cell) => holdsLines(outline, cell))) <=
      MOST_CELLS
  );
}

/** The lines of a candidate, with the rows that they came from. A row with nothing to read gives no line. */
export function readLines(
  outline: Outline,
  candidate: Candidate,
  isArticle: boolean,
  resolve: Resolve,
): { lines: Line[]; rows: Row[]; columns?: string[] } {
  const { elements, ranks, names, columns } =
    candidate.table && hasPlainCells(outline, candidate.table)
      ? readTable(outline, candidate.table)
      : readRecords(outline, candidate.rows, isArticle);
  const lines: Line[] = [];
  const rows = candidate.rows.filter((row, at) => {
    const line: Line = { elements: elements[at] ?? [] };
    if (!line.elements.some(Boolean)) return false;
    const [rank, href, image] = [ranks[at], linkOf(outline, row, names[at], resolve), pictureOf(outline, row, resolve)];
    return lines.push({ ...line, ...(rank !== undefined && { rank }), ...(href && { href }), ...(image && { image }) });
  });
  return { lines, rows, ...(columns && { columns }) };
}
