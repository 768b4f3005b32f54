import { lastOf, type Row } from '../page/boxes.ts';
import { isArticle } from '../shapes/candidate.ts';
import { sample, share, sum } from '../tally.ts';
import type { Rejection } from './objections.ts';
import type { Traits } from './traits.ts';

export interface Entry {
  traits: Traits;
  /** What each signal adds to the score. */
  evidence: Record<string, number>;
  rejection: Rejection | undefined;
}

// No reader chooses among more, and the bound keeps the contest linear in the number of candidates.
const MOST_LISTS = 200;
// Rows longer than this are parts of an article, and a list inside one is a list in its own right.
const LONGEST_RECORD = 500;

export const scoreOf = ({ evidence }: Entry): number => sum(Object.values(evidence), (points) => points);

/** The row that holds the box at `index`. */
export function rowAt(rows: Row[], index: number): Row | undefined {
  let low = 0;
  for (let high = rows.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if ((rows[middle]?.[0].index ?? 0) <= index) low = middle;
    else high = middle;
  }
  const row = rows[low];
  return row && row[0].index <= index && index < lastOf(row).end ? row : undefined;
}

function isInOneRow(inner: Traits, outer: Traits): boolean {
  const row = rowAt(outer.rows, inner.first.index);
  return row !== undefined && inner.last.end <= lastOf(row).end;
}

/** The share of `a`'s rows whose last box lies in a row of `b`. */
function shareWithin(a: Traits, b: Traits): number {
  return share(sample(a.rows, 20), (row) => rowAt(b.rows, row[0].index) ?? rowAt(b.rows, lastOf(row).end - 1));
}

function conflict(loser: Traits, winner: Traits): Rejection | undefined {
  if (loser.last.end <= winner.first.index || winner.last.end <= loser.first.index) return undefined;
  if (isInOneRow(loser, winner)) {
    const isText = winner.rowChars > LONGEST_RECORD || (isArticle(winner) && winner.rows.some((row) => row.length > 1));
    return isText && loser.shape !== 'records' && loser.shape !== 'lines' ? undefined : 'field';
  }
  if (isInOneRow(winner, loser)) return winner.chars > loser.chars / 2 ? 'layout' : undefined;
  // What recurs inside an article's sections, such as a table of prices, does not stand in for them.
  if (isArticle(loser) && !isArticle(winner) && winner.chars < loser.chars / 2) return undefined;
  return Math.max(shareWithin(loser, winner), shareWithin(winner, loser)) >= 0.5 ? 'overlap' : undefined;
}

/** A list joined from parts stands in for each part that it was joined from. */
function isPartOf(part: Traits, whole: Traits): boolean {
  return (
    part.shape === whole.shape &&
    part.rows.length < whole.rows.length &&
    rowAt(whole.rows, part.first.index) === part.rows[0]
  );
}

/** Of candidates that claim the same text, turns down all but the best. */
export function settleOverlaps(entries: Entry[]): void {
  const standing = entries.filter((entry) => !entry.rejection);
  const wholes = standing.filter(({ traits }) => traits.parts).slice(0, MOST_LISTS);
  const winners: Traits[] = [];
  const scored = standing.map((entry) => ({ entry, score: scoreOf(entry) }));
  for (const { entry } of scored.sort((a, b) => b.score - a.score)) {
    if (wholes.some((whole) => !whole.rejection && isPartOf(entry.traits, whole.traits))) entry.rejection = 'overlap';
    for (const winner of winners) entry.rejection ??= conflict(entry.traits, winner);
    if (winners.length >= MOST_LISTS) entry.rejection ??= 'outranked';
    if (!entry.rejection) winners.push(entry.traits);
  }
}
