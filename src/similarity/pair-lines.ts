import type { Pair } from './comparison.ts';
import type { PreparedList } from './prepare.ts';

export function dice(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

/** The lines that are the same item, one to one, in the first list's order. */
export function pairLines(first: PreparedList, second: PreparedList): Pair[] {
  const [usedA, usedB] = [new Set<number>(), new Set<number>()];
  return first.lines
    .flatMap((x, a) => second.lines.map((y, b) => ({ a, b, score: dice(x, y) })).filter(({ score }) => score > 0.5))
    .sort((x, y) => y.score - x.score)
    .filter(({ a, b }) => !usedA.has(a) && !usedB.has(b) && usedA.add(a) && usedB.add(b))
    .sort((x, y) => x.a - y.a);
}
