import type { Pair } from '../comparison.ts';

/**
 * One-to-one pairs, best first. Optimal assignment scores lower on real lists: it will break up one sure pair
 * to make two doubtful ones.
 */
export function assign<Edge extends Pair>(edges: readonly Edge[]): Edge[] {
  const usedA = new Set<number>();
  const usedB = new Set<number>();
  return edges
    .toSorted((x, y) => y.score - x.score)
    .filter(({ a, b }) => !usedA.has(a) && !usedB.has(b) && usedA.add(a) && usedB.add(b));
}
