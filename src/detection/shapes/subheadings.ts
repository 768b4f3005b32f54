// Subheadings inside a list, such as "For the sauce": not lines themselves, but the sections of those that follow.

import { share } from '../../text/tally.ts';
import { findIn, isBold, type Row, textOf, WRAPPING_BOXES } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { isQuantity } from '../wording.ts';
import type { Candidate } from './candidate.ts';

export const LONGEST_SUBHEADING = 80;
// Subheadings that are more than this share of the rows are the items themselves.
const MOST_SUBHEADINGS = 0.45;

const endsInColon = ({ text }: Outline, box: Box): boolean => /[:：]\s*$/.test(text.slice(box.from, box.to));

/** Short, and set off as a heading is: by its tag, its class, bold type or a closing colon. */
export function isSetOff(outline: Outline, box: Box): boolean {
  if (box.chars === 0 || box.chars > LONGEST_SUBHEADING) return false;
  const marksAll = (inner: Box): boolean =>
    inner.chars >= box.chars - 1 &&
    (inner.level > 0 || isBold(inner) || /head(?:er|ing|line)|title/i.test(inner.classes));
  return (
    box.level > 0 ||
    (box.linkChars === 0 && (endsInColon(outline, box) || !!findIn(outline, [box], marksAll, WRAPPING_BOXES)))
  );
}

/** Drops the rows that only name the group of rows after them. */
export function withoutSubheadings(outline: Outline, candidate: Candidate): Candidate {
  const { rows, shape } = candidate;
  if (shape !== 'items' && rows[0]?.[0].tag !== 'p') return candidate;
  const isMeasured = ([box]: Row): boolean => isQuantity(textOf(outline, box, LONGEST_SUBHEADING));
  const setOff = rows.slice(0, -1).filter((row) => row.length === 1 && isSetOff(outline, row[0]) && !isMeasured(row));
  if (setOff.length === 0 || setOff.length > MOST_SUBHEADINGS * rows.length) return candidate;
  // Bold type alone may only stress an item, unless it divides the list from its very start.
  const divides = (setOff.length > 1 && setOff[0] === rows[0]) || share(rows, isMeasured) > MOST_SUBHEADINGS;
  const dropped = new Set(setOff.filter(([box]) => divides || endsInColon(outline, box)));
  return { ...candidate, rows: rows.filter((row) => !dropped.has(row)) };
}
