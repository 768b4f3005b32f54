import type { Line } from '../list/model.ts';

export function isRanked(lines: readonly Line[]): boolean {
  return lines.filter(({ rank }) => rank !== undefined).length * 2 >= lines.length;
}

/**
 * A rank for every line. Written ranks stand, so a countdown's last line is its first and ties stay ties; a ranked
 * list's unnumbered lines tie just below its lowest rank. In an unranked list the order of the page stands in.
 */
export function ranksOf(lines: readonly Line[]): number[] {
  if (!isRanked(lines)) return lines.map((_, at) => at + 1);
  const lowest = lines.reduce((most, { rank = 0 }) => Math.max(most, rank), 0);
  return lines.map(({ rank }) => rank ?? lowest + 1);
}

/** Each value's place among the values, from 1; equal values share the mean of their places. */
function places(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const spans = new Map<number, [first: number, last: number]>();
  for (const [at, value] of sorted.entries()) spans.set(value, [spans.get(value)?.[0] ?? at, at]);
  return values.map((value) => {
    const [first, last] = spans.get(value) ?? [0, 0];
    return (first + last) / 2 + 1;
  });
}

// Two items always agree or disagree completely, which says nothing.
const FEWEST_FOR_AGREEMENT = 3;

/** Spearman's rank correlation, from −1 (reversed) to 1 (same order); `null` for too few items, or all tied. */
export function rankAgreement(ranks: readonly (readonly [number, number])[]): number | null {
  const mean = (ranks.length + 1) / 2;
  const [xs, ys] = [places(ranks.map(([x]) => x)), places(ranks.map(([, y]) => y))];
  const covariance = (a: number[], b: number[]): number =>
    a.reduce((sum, value, at) => sum + (value - mean) * ((b[at] ?? mean) - mean), 0);
  const spread = Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
  return ranks.length < FEWEST_FOR_AGREEMENT || spread === 0 ? null : covariance(xs, ys) / spread;
}
