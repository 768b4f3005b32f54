import { rulingsBetween } from '../corrections/between.ts';
import type { PreparedList } from '../prepare.ts';

/** The lines that the user has ruled to be, or not to be, one item, by their places in the lists' `items`. */
export function rulings(a: PreparedList, b: PreparedList, same: boolean): [number[], number[]][] {
  if (a.corrections.length + b.corrections.length === 0) return [];
  const found = rulingsBetween(a, b).filter(({ correction }) => correction.same === same);
  if (found.length === 0) return [];
  const [inA, inB] = [a, b].map(({ items }) => new Map(items.map(({ place }, at) => [place, at])));
  const toItems = (lines: number[], places?: Map<number, number>): number[] =>
    lines.flatMap((line) => places?.get(line) ?? []).sort((x, y) => x - y);
  return found
    .map(({ correction, linesA, linesB }) => ({
      breadth: Number(correction.always ?? false),
      x: toItems(linesA, inA),
      y: toItems(linesB, inB),
    }))
    .sort((p, q) => p.breadth - q.breadth || (p.x[0] ?? 0) - (q.x[0] ?? 0) || (p.y[0] ?? 0) - (q.y[0] ?? 0))
    .map(({ x, y }) => [x, y]);
}
