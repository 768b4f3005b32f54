/**
 * One-to-one pairs, taken in the order given. Optimal assignment scores lower on real lists: it will break up
 * one sure pair to make two doubtful ones.
 */
export function assign<Edge extends { a: number; b: number }>(edges: readonly Edge[]): Edge[] {
  const usedA = new Set<number>();
  const usedB = new Set<number>();
  return edges.filter(({ a, b }) => !usedA.has(a) && !usedB.has(b) && usedA.add(a) && usedB.add(b));
}
