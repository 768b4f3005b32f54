import { correctionsBetween } from '../../list/corrections.ts';
import { lineText } from '../../list/model.ts';
import type { PreparedList } from '../prepare.ts';
import { groupItems } from './group-items.ts';

/** The lines of each list that the user has ruled to be, or not to be, one item. */
export function rulings(a: PreparedList, b: PreparedList, same: boolean): [number[], number[]][] {
  if (a.corrections.length + b.corrections.length === 0) return [];
  // Read from both sides, so that two rulings in conflict are both heard.
  const corrections = [...correctionsBetween(a, b), ...correctionsBetween(b, a)].filter(
    (correction) => correction.same === same,
  );
  if (corrections.length === 0) return [];
  const byText = ({ items, lines }: PreparedList): Map<string, number[]> =>
    groupItems(items, ({ place }) => [lineText(lines[place] ?? { elements: [] })]);
  const [inA, inB] = [byText(a), byText(b)];
  return corrections
    .flatMap(({ line, other }): [number[], number[]][] => [
      [inA.get(line) ?? [], inB.get(other) ?? []],
      [inA.get(other) ?? [], inB.get(line) ?? []],
    ])
    .filter(([linesA, linesB]) => linesA.length > 0 && linesB.length > 0)
    .sort((x, y) => (x[0][0] ?? 0) - (y[0][0] ?? 0) || (x[1][0] ?? 0) - (y[1][0] ?? 0));
}
