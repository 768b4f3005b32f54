import { tidyHints } from '../../list/hints.ts';
import type { ColumnCue, Line, WebList } from '../../list/model.ts';
import { commonest, MOST, mean, share, sum } from '../../text/tally.ts';
import type { Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import type { Candidate } from '../shapes/candidate.ts';
import { isAwardHeading } from '../wording.ts';
import { linkOf, pictureOf, type Resolve } from './addresses.ts';
import { alignFields } from './columns.ts';
import { cueOf } from './cues.ts';
import { type Field, fieldsOf } from './fields.ts';
import { listNumbers } from './markers.ts';
import { joinLabels, joinQuantities, splitNames } from './names.ts';
import { iconColumns, posterNames } from './pictures.ts';
import { writtenRanks } from './ranks.ts';
import { hasPlainCells, readTable } from './read-table.ts';
import { withoutCopies } from './repeats.ts';

/** What the rows say, row by row. */
export interface RowTexts {
  elements: string[][];
  ranks: (number | undefined)[];
  /** The box where each row's name starts. */
  names: (Box | undefined)[];
  columns?: string[];
  /** By column. */
  cues: (ColumnCue | undefined)[];
}

// Sections longer than this are an article's: each gives its name and first paragraph, not pages of text.
const LONGEST_WHOLE_SECTION = 400;
const MOST_FIELDS_OF_CARD = 10;
const SHORTEST_PARAGRAPH = 60;
// An award, a caption and a credit may come before a section's heading.
const FIELDS_BEFORE_HEADING = 3;
// A rank may follow a badge or a movement arrow.
const FIELDS_SEARCHED_FOR_RANK = 2;
// Cards have the same fields, but for a badge here and there.
const MOST_ROWS = 0.8;
const PRICED_ROWS = 0.7;
// The one short field that is worth keeping of a long section: "$59", "CAD 242.73", "19,90 €".
const PRICE = /^(?:\p{Sc}|[A-Z]{3})\s?\d[\d.,]*$|^\d[\d.,]*\s?\p{Sc}$/u;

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
      else if (field && row.length > 1) {
        const place = row.indexOf(field);
        // A slide is numbered "3 of 15".
        const isOutOf =
          row.length > 2 && /^(?:[a-z]{2,3} |\/ ?)(\d+)$/.exec(row[place + 1]?.text ?? '')?.[1] === `${fields.length}`;
        row.splice(place, isOutOf ? 2 : 1);
      }
    }
    return written.map(({ rank }) => rank);
  }
  return undefined;
}

/** Where a section's name is: in its first heading, or in the one after it if that is an award such as "Best overall". */
function namePlace(fields: Field[]): number {
  const place = fields.slice(0, FIELDS_BEFORE_HEADING + 1).findIndex((field) => field.isHeading);
  const [heading, next] = [fields[place], fields[place + 1]];
  return heading && next?.isHeading && isAwardHeading(heading.text) ? place + 1 : place;
}

function nameAndBlurb(fields: Field[]): Field[] {
  const heading = namePlace(fields);
  const [name, ...rest] = fields.slice(Math.max(0, heading));
  const isCaption = ({ owner }: Field): boolean =>
    /caption|credit/i.test(`${owner.tag} ${owner.classes} ${owner.parent?.tag}`);
  const body = rest.filter((field) => !isCaption(field));
  const blurb = body.find(({ text, isHeading }) => text.length >= SHORTEST_PARAGRAPH && !isHeading) ?? body[0];
  return [name, blurb].filter((field) => field !== undefined);
}

function readRecords(outline: Outline, rows: Row[], isArticle: boolean): RowTexts {
  let fields = withoutCopies(rows.map((row) => fieldsOf(outline, row)));
  // A number that runs on into a lower-case word counts something, even if the rows go 1, 2, 3.
  const areAmounts =
    share(fields, ([first, next]) => next?.runsOn && /^\d+ \p{Ll}/u.test(`${first?.text} ${next.text}`)) > MOST;
  const ranks = (areAmounts ? undefined : takeRanks(fields, isArticle)) ?? listNumbers(outline, rows);
  fields = joinQuantities(fields).map(joinLabels);
  splitNames(outline, fields);
  const isLong = mean(rows, (row) => sum(row, (box) => box.chars)) > LONGEST_WHOLE_SECTION;
  const usual = commonest(fields.map((row) => row.length)) ?? 0;
  const areCards =
    usual > 2 && usual <= MOST_FIELDS_OF_CARD && share(fields, (row) => row.length === usual) >= MOST_ROWS;
  if (isArticle && isLong && !areCards) {
    const kept = fields.map(nameAndBlurb);
    const prices = fields.map((row) => row.find(({ text }) => PRICE.test(text))?.text ?? '');
    const arePriced = share(prices, Boolean) > PRICED_ROWS;
    return {
      elements: kept.map((row, at) =>
        row.map(({ text }) => text).toSpliced(1, 0, ...(arePriced ? prices.slice(at, at + 1) : [])),
      ),
      ranks,
      names: kept.map(([name]) => name?.start),
      cues: [cueOf(kept.map(([name]) => name))],
    };
  }
  const columns = alignFields(fields, rows);
  // Where a second field is the exception, as a sublist is, the other rows are not padded to match.
  const isRagged = columns.slice(1).every((column) => share(column, Boolean) < MOST);
  const texts = rows.map((_, at) => columns.map((column) => column[at]?.text ?? ''));
  const posters = posterNames(outline, rows, texts);
  const icons = posters ? [] : iconColumns(outline, rows, texts);
  const elements = texts.map((row, at) => [
    ...(posters?.slice(at, at + 1) ?? []),
    ...(isRagged && icons.length === 0 ? row.filter(Boolean) : row),
    ...icons.map((column) => column[at] ?? ''),
  ]);
  const cues = [...(posters ? (['alt'] as const) : []), ...columns.slice(0, isRagged ? 1 : undefined).map(cueOf)];
  return { elements, ranks, names: rows.map((_, at) => columns[0]?.[at]?.start), cues };
}

/** The lines of a candidate, with the rows that they came from. A row with nothing to read gives no line. */
export function readLines(
  outline: Outline,
  candidate: Candidate,
  isArticle: boolean,
  resolve: Resolve,
): Pick<WebList, 'lines' | 'columns' | 'hints'> & { rows: Row[] } {
  const { elements, ranks, names, columns, cues } =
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
  const hints = tidyHints(cues.map((cue) => ({ cue })));
  return { lines, rows, ...(columns && { columns }), ...(hints && { hints }) };
}
