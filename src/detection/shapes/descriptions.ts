import { lastOf, type Row, textBetween } from '../page/boxes.ts';
import type { Outline } from '../page/outline.ts';
import { isCounting, splitRank } from '../rank.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';

const RANK_CHARS = 20;
// An item has this many rows of description at most, so a number shows among the first few rows.
const MOST_DESCRIPTIONS = 4;
// With more rows numbered than this, the others are items that lost their number.
const MOST_NUMBERED = 0.7;

/** Where numbered rows take turns with rows that describe them, each number and its description are one row. */
export function withDescriptionsFolded(outline: Outline, candidate: Candidate): Candidate {
  const { rows, table } = candidate;
  if (table || rows.length < 2 * MIN_REPEATS - 1) return candidate;
  const rankOf = (row: Row): number | undefined =>
    splitRank(textBetween(outline, row[0].from, Math.min(lastOf(row).to, row[0].from + RANK_CHARS))).rank;
  if (!rows.slice(0, MOST_DESCRIPTIONS).some((row) => rankOf(row) !== undefined)) return candidate;
  const ranks = rows.map(rankOf);
  const numbers = ranks.filter((rank) => rank !== undefined);
  const takeTurns =
    numbers.length <= MOST_NUMBERED * rows.length && numbers.length * (MOST_DESCRIPTIONS + 1) >= rows.length;
  if (!takeTurns || numbers.length < MIN_REPEATS || !isCounting(numbers)) return candidate;
  const folded: Row[] = [];
  for (const [at, row] of rows.entries()) {
    if (ranks[at] !== undefined) folded.push([...row]);
    else folded.at(-1)?.push(...row);
  }
  // Nothing closes the last item, so it takes no more rows than the others.
  const longest = Math.max(...folded.slice(-MIN_REPEATS, -1).map((row) => row.length));
  folded.at(-1)?.splice(longest);
  return { ...candidate, rows: folded };
}
