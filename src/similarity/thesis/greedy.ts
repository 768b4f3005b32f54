import type { Pair } from '../comparison.ts';

type Score = (row: number, column: number) => number;

// Up to 32 MB of scores are kept. Longer lists score each cell about three times instead.
const MAX_KEPT_SCORES = 4_000_000;

function remembered(score: Score, rows: number, columns: number): Score {
  if (rows * columns > MAX_KEPT_SCORES) return score;
  const scores = Float64Array.from({ length: rows * columns }, (_, cell) =>
    score(Math.floor(cell / columns), cell % columns),
  );
  return (row, column) => scores[row * columns + column] ?? 0;
}

/** The first of the free places with the best score. Scores rank in single precision, as in the original. */
function bestOf(free: ReadonlySet<number>, scoreAt: (place: number) => number): number {
  let [best, bestScore] = [-1, Number.NEGATIVE_INFINITY];
  for (const place of free) {
    const score = Math.fround(scoreAt(place));
    if (score > bestScore) [best, bestScore] = [place, score];
  }
  return best;
}

/**
 * The published pairing: the best cell first, ties row by row. Sorting every cell takes gigabytes for long lists,
 * so this follows each line to its best partner until two prefer each other, which gives the same pairs.
 */
export function pairGreedily(rows: number, columns: number, measure: Score): Pair[] {
  const score = remembered(measure, rows, columns);
  const freeRows = new Set(Array.from({ length: rows }, (_, row) => row));
  const freeColumns = new Set(Array.from({ length: columns }, (_, column) => column));
  const pairs: Pair[] = [];
  const chain: number[] = [];
  while (freeRows.size > 0 && freeColumns.size > 0) {
    const a = chain.pop() ?? freeRows.values().next().value ?? 0;
    const b = bestOf(freeColumns, (column) => score(a, column));
    const rival = bestOf(freeRows, (row) => score(row, b));
    if (rival !== a) {
      chain.push(a, rival);
      continue;
    }
    pairs.push({ a, b, score: score(a, b) });
    freeRows.delete(a);
    freeColumns.delete(b);
  }
  return pairs.sort((x, y) => Math.fround(y.score) - Math.fround(x.score) || x.a - y.a);
}
