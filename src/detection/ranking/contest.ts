import { best, groupBy, MOST, NEARLY_ALL, sample, share, sum } from '../../text/tally.ts';
import { lastOf, type Row } from '../page/boxes.ts';
import { isArticle } from '../shapes/candidate.ts';
import type { Rejection } from './objections.ts';
import type { Scene } from './scene.ts';
import type { Traits } from './traits.ts';

export interface ScoredCandidate {
  traits: Traits;
  /** What each signal adds to the score. */
  evidence: Record<string, number>;
  score: number;
  rejection: Rejection | undefined;
}

// No reader chooses among more, and the bound keeps the contest linear in the number of candidates.
const MOST_LISTS = 200;
// Rows longer than this are parts of an article, and a list inside one is a list in its own right.
const LONGEST_RECORD = 500;
// Past the best few, short lists are the pros and cons of each item, and bury the rest. Pointing still finds them.
const ALWAYS_OFFERED = 12;
const LONGEST_MINOR_LIST = 5;
const ROWS_SAMPLED = 20;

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
  return share(
    sample(a.rows, ROWS_SAMPLED),
    (row) => rowAt(b.rows, row[0].index) ?? rowAt(b.rows, lastOf(row).end - 1),
  );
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
  return Math.max(shareWithin(loser, winner), shareWithin(winner, loser)) >= MOST ? 'overlap' : undefined;
}

function isPartOf(part: Traits, whole: Traits): boolean {
  const isShared = (row: Row | undefined): boolean =>
    row !== undefined && rowAt(whole.rows, row[0].index)?.at(-1) === lastOf(row);
  return !part.declared && part.rows.length < whole.rows.length && isShared(part.rows[part.rows.length >> 1]);
}

/** The rows of a grid, each of which holds some of the pictured cards that were joined across them. */
function isGridOf(grid: Traits, cards: Traits): boolean {
  const isFilled = cards.chars > NEARLY_ALL * grid.chars && grid.rows.length < cards.rows.length;
  return (
    isFilled &&
    grid.shape === 'records' &&
    cards.pictured > NEARLY_ALL &&
    grid.rows.some(([box]) => box === cards.first.parent)
  );
}

/** A list joined from parts stands in for each part that it was joined from, and for the boxes that hold them. */
export function rejectParts(entries: ScoredCandidate[]): void {
  const wholes = entries.filter(({ traits, rejection }) => traits.parts && !rejection).slice(0, MOST_LISTS);
  for (const entry of entries)
    if (wholes.some((whole) => isPartOf(entry.traits, whole.traits) || isGridOf(entry.traits, whole.traits)))
      entry.rejection ??= 'overlap';
}

/** Of candidates that claim the same text, turns down all but the best. `entries` come best first. */
export function settleOverlaps(entries: ScoredCandidate[]): void {
  const standing = entries.filter((entry) => !entry.rejection);
  const winners: Traits[] = [];
  for (const entry of standing) {
    for (const winner of winners) entry.rejection ??= conflict(entry.traits, winner);
    if (winners.length >= MOST_LISTS) entry.rejection ??= 'outranked';
    if (!entry.rejection) winners.push(entry.traits);
  }
}

/** The lists to offer, best first, except that a task's things and its steps lead together. */
export function offeredIn({ entries, scene }: { entries: ScoredCandidate[]; scene: Scene }): ScoredCandidate[] {
  // Pages hold one list twice, for wide and narrow screens or for printing.
  const contentOf = ({ traits }: ScoredCandidate): string =>
    `${traits.chars} ${traits.heading} ${traits.openings.join()}`;
  const offered = [
    ...groupBy(
      entries.filter((entry) => !entry.rejection),
      contentOf,
    ).values(),
  ].flatMap(([first]) => first ?? []);
  const [first] = offered;
  const entryOf = (wanted: Traits): ScoredCandidate | undefined => offered.find(({ traits }) => traits === wanted);
  const pairs = scene.tasks.map(({ things, steps }) =>
    [entryOf(things), entryOf(steps)].filter((entry) => entry !== undefined),
  );
  const leading = best(
    pairs.filter((pair) => first && pair.includes(first)),
    (pair) => sum(pair, ({ score }) => score),
  );
  return [...new Set([...(leading ?? []), ...offered])].filter(
    ({ traits }, place) => place < ALWAYS_OFFERED || traits.rows.length > LONGEST_MINOR_LIST,
  );
}
