import { findIn, holderOf, isHeading, lastOf, type Row, textBetween, textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { splitRank } from '../rank.ts';
import type { Candidate } from '../shapes/candidate.ts';
import { mean, sample, share, sum } from '../tally.ts';
import { isQuantity, isSentence } from '../wording.ts';
import type { Region } from './region.ts';

/** What can be measured of a candidate from the rows and their near surroundings. Shares run from 0 to 1. */
export interface Traits extends Candidate {
  first: Box;
  last: Box;
  container: Box;
  region: Region;
  /** The heading or label just above the rows; empty when there is none. */
  heading: string;
  chars: number;
  /** The median number of characters in a row. */
  rowChars: number;
  /** The mean number of separate texts in a row. */
  rowTexts: number;
  /** The longest row's share of all the text. */
  lopsidedness: number;
  linkShare: number;
  /** The start of some rows' text. */
  openings: string[];
  /** Shares of the rows that have each quality. */
  linked: number;
  inPageLinked: number;
  pictured: number;
  headed: number;
  /** Long, and with several headings of one rank, or one that comes after much text: a stretch of an article. */
  multiHeaded: number;
  ranked: number;
  quantities: number;
  sentences: number;
  labelled: number;
  distinct: number;
  withControls: number;
  /** A label and a box to fill in. */
  formFields: number;
  /** Nothing but one run of text. */
  unbroken: number;
}

const ROWS_SAMPLED = 24;
const OPENING_CHARS = 200;
// A heading this many characters or boxes above a list is about something else.
const HEADING_REACH = 400;
const BOXES_SEARCHED = 80;
const SHORTEST_STRETCH = 700;
const STRETCH_BOXES_SEARCHED = 300;
const LONGEST_FORM_LABEL = 30;
const FORM_FIELD = 'input:not([type=checkbox], [type=hidden], [type=number]), select, textarea';

const charsOf = (row: Row): number => sum(row, (box) => box.chars);

function headingAbove(outline: Outline, first: Box): string {
  const ownLevel = first.level || 7;
  for (let index = first.index - 1; index >= Math.max(0, first.index - BOXES_SEARCHED); index--) {
    const box = outline.boxes[index];
    if (!box || box.chars === 0 || box.end > first.index) continue;
    if (first.from - box.to > HEADING_REACH) break;
    const level = box.level;
    const isLabel = box.isBlock && box.chars < 40 && box.linkChars === 0 && first.from - box.to < 3;
    if ((level > 0 && level < ownLevel) || (isLabel && /title|head|label/i.test(box.classes)))
      return textOf(outline, box, OPENING_CHARS);
  }
  return '';
}

function isStretchOfArticle(outline: Outline, row: Row): boolean {
  const heading = findIn(outline, row, isHeading, STRETCH_BOXES_SEARCHED);
  if (!heading) return false;
  const isRival = (box: Box): boolean => box.tag === heading.tag && box.index >= heading.end;
  return (
    heading.from - row[0].from > HEADING_REACH || findIn(outline, row, isRival, STRETCH_BOXES_SEARCHED) !== undefined
  );
}

export function measure(
  outline: Outline,
  candidate: Candidate,
  regionOf: (element: Element) => Region,
): Traits | undefined {
  const first = candidate.rows[0]?.[0];
  const last = candidate.rows.at(-1)?.at(-1);
  if (!first || !last) return undefined;
  const container = holderOf(first, last);
  const rows = sample(candidate.rows, ROWS_SAMPLED);
  const lengths = candidate.rows.map(charsOf).sort((a, b) => a - b);
  const chars = sum(lengths, (length) => length);
  const openings = rows.map((row) =>
    textBetween(outline, row[0].from, Math.min(lastOf(row).to, row[0].from + OPENING_CHARS)),
  );
  const having = (test: (box: Box) => boolean): number =>
    share(rows, (row) => findIn(outline, row, test, BOXES_SEARCHED));
  const links = rows.map((row) =>
    findIn(outline, row, (box) => box.linkChars > 0 && box.link !== undefined, BOXES_SEARCHED),
  );
  const middle = rows[rows.length >> 1]?.[0] ?? first;
  const isRecord =
    candidate.shape === 'records' && middle.tag !== '#text' && middle.tag !== 'header' && middle.tag !== 'footer';
  const region = regionOf((middle.parent ?? container).node as Element);
  return {
    ...candidate,
    first,
    last,
    container,
    // A record's own classes tell a comment, but are too varied to tell anything else.
    region: isRecord ? { ...region, isComments: regionOf(middle.node as Element).isComments } : region,
    heading: headingAbove(outline, first),
    chars,
    rowChars: lengths[lengths.length >> 1] ?? 0,
    rowTexts: mean(rows, (row) => sum(row, (box) => box.texts)),
    lopsidedness: (lengths.at(-1) ?? 0) / Math.max(1, chars),
    linkShare: mean(rows, (row) => sum(row, (box) => box.linkChars) / Math.max(1, charsOf(row))),
    openings,
    linked: share(links, Boolean),
    inPageLinked: share(links, (box) => /^#./.test(box?.link?.getAttribute('href') ?? '') && (box?.chars ?? 0) > 4),
    pictured: share(rows, (row) => row.some((box) => box.pictures > 0)),
    headed: having(isHeading),
    multiHeaded: share(rows, (row) => charsOf(row) > SHORTEST_STRETCH && isStretchOfArticle(outline, row)),
    ranked: share(openings, (text) => splitRank(text).rank !== undefined),
    quantities: share(openings, isQuantity),
    sentences: share(rows, (row) =>
      isSentence(textBetween(outline, Math.max(row[0].from, lastOf(row).to - 4), lastOf(row).to)),
    ),
    labelled: share(openings, (text) => /^[^\d:.]{2,25}:\s?\d/.test(text)),
    formFields: share(
      rows,
      ([box]) =>
        box.chars < LONGEST_FORM_LABEL &&
        box.linkChars + box.pictures === 0 &&
        (box.node as Element).querySelector?.(FORM_FIELD),
    ),
    unbroken: share(rows, (row) => !outline.text.slice(row[0].from, lastOf(row).to).trim().includes('\n')),
    distinct: new Set(openings).size / openings.length,
    withControls: having(
      (box) =>
        box.tag === 'label' ||
        (box.tag === 'button' && box.chars > 0 && box.chars === box.parent?.chars && box.parent.tag === 'li'),
    ),
  };
}
