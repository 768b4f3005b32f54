// What the numbers on two parts say of whether they are one list.

import { MOST, sample, share } from '../../text/tally.ts';
import { attributeOf, isBold, lastOf, type Row, textBetween } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { splitNumber, splitRank } from '../rank.ts';
import { isSentence } from '../wording.ts';
import type { Candidate } from './candidate.ts';

const RANK_CHARS = 20;
const ROWS_SAMPLED = 20;
const NAME_AND_BLURB = /^[^.,;]{2,60}(?::\s|\s[–—-]\s)/;

const wordsOf = (outline: Outline, row: Row, limit = Number.POSITIVE_INFINITY): string =>
  textBetween(outline, row[0].from, Math.min(lastOf(row).to, row[0].from + limit));

/** Whether an ol takes up the count where the one before left it. */
export function continuesNumbering(before: Candidate, next: Box): boolean {
  const list = before.rows[0]?.[0].parent;
  if (list?.tag !== 'ol' || next.parent?.tag !== 'ol') return false;
  const start = Number(attributeOf(list, 'start') ?? 1);
  const resumed = Number(attributeOf(next.parent, 'start') ?? attributeOf(next, 'value'));
  return resumed === start + before.rows.length || (before.rows.length === 1 && resumed === start - 1);
}

/** Whether a part is numbered from 1, or down to it. */
export function hasFirstPlace(outline: Outline, { rows, table }: Candidate): boolean {
  const box = rows[0]?.[0];
  if (box?.parent?.tag === 'ol') return (attributeOf(box, 'value') ?? attributeOf(box.parent, 'start') ?? '1') === '1';
  // A table's ranks stand bare in a cell; elsewhere a bare number is an amount.
  const rankOf = (row: Row | undefined): number | undefined =>
    row && (table ? splitNumber : splitRank)(wordsOf(outline, row, RANK_CHARS)).rank;
  return (rankOf(rows[0]) === 1 && rankOf(rows[1]) === 2) || (rankOf(rows.at(-1)) === 1 && rankOf(rows.at(-2)) === 2);
}

/** Whether the rows are plain sentences, where a ranking's would open with names. */
export function readAsSteps(outline: Outline, { rows, table }: Candidate): boolean {
  function isStep(row: Row): boolean {
    const [opener, words] = [row[0].children[0], wordsOf(outline, row)];
    return (
      isSentence(words) && !NAME_AND_BLURB.test(words) && !(opener && (isBold(opener) || opener.link || opener.level))
    );
  }
  return !table && share(sample(rows, ROWS_SAMPLED), isStep) > MOST;
}
