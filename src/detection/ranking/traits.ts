import { sample, sum } from '../../text/tally.ts';
import { areAdjacent, holderOf, lastOf, textBetween, textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import type { Candidate } from '../shapes/candidate.ts';
import { type Qualities, qualitiesOf } from './qualities.ts';
import type { Region } from './region.ts';

/** What can be measured of a candidate from the rows and their near surroundings. Shares run from 0 to 1. */
export interface Traits extends Candidate, Qualities {
  first: Box;
  last: Box;
  container: Box;
  region: Region;
  /** The heading or label just above the rows; empty when there is none. */
  heading: string;
  chars: number;
  /** The median number of characters in a row. */
  rowChars: number;
  /** The longest row's share of all the text. */
  lopsidedness: number;
  /** The start of some rows' text. */
  openings: string[];
  /** The share of those that differ. */
  distinct: number;
}

/** A link or a filter has a label, and perhaps a count or a date; a card has more. */
export const FEWEST_TEXTS_IN_CARD = 3;

const ROWS_SAMPLED = 16;
const OPENING_CHARS = 200;
// A heading this many characters or boxes above a list is about something else.
const HEADING_REACH = 400;
const BOXES_SEARCHED = 80;
const LONGEST_LABEL = 40;

function headingAbove(outline: Outline, first: Box): string {
  for (let index = first.index - 1; index >= Math.max(0, first.index - BOXES_SEARCHED); index--) {
    const box = outline.boxes[index];
    if (!box || box.chars === 0 || box.end > first.index) continue;
    if (first.from - box.to > HEADING_REACH) break;
    const isHigher = box.level > 0 && (first.level === 0 || box.level < first.level);
    const isLabel = box.isBlock && box.chars < LONGEST_LABEL && box.linkChars === 0 && areAdjacent(box, first);
    if (isHigher || (isLabel && /title|head|label/i.test(box.classes))) return textOf(outline, box, OPENING_CHARS);
  }
  return '';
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
  const lengths = Uint32Array.from(candidate.rows, (row) => sum(row, ({ chars }) => chars)).sort();
  const chars = lengths.reduce((total, length) => total + length);
  const openings = rows.map((row) =>
    textBetween(outline, row[0].from, Math.min(lastOf(row).to, row[0].from + OPENING_CHARS)),
  );
  const middle = rows[rows.length >> 1]?.[0] ?? first;
  const isRecord = candidate.shape === 'records' && !/^(?:#text|header|footer)$/.test(middle.tag);
  const region = regionOf((middle.parent ?? container).node as Element);
  return Object.assign(qualitiesOf(outline, rows, openings), candidate, {
    first,
    last,
    container,
    // A record's own classes tell a comment, but are too varied to tell anything else.
    region: isRecord ? { ...region, isComments: regionOf(middle.node as Element).isComments } : region,
    heading: headingAbove(outline, first),
    chars,
    rowChars: lengths[lengths.length >> 1] ?? 0,
    lopsidedness: (lengths.at(-1) ?? 0) / Math.max(1, chars),
    openings,
    distinct: new Set(openings).size / openings.length,
  });
}
