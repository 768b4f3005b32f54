import type { DetailedList } from '../list/model.ts';
import type { Comparison } from '../similarity/comparison.ts';
import { type Loss, lossesOf } from './losses.ts';

/** How another list holds a list's items. Only a duplicate without losses can be deleted safely. */
export type Redundancy =
  | { kind: 'duplicate'; losses: Loss[] }
  /** Every line is paired, but some pairs are doubtful. */
  | { kind: 'doubtful' }
  | { kind: 'sublist' };

/** Which of two compared lists the other makes redundant, if either. `a` is the later one. */
export function findRedundant(
  a: DetailedList,
  b: DetailedList,
  { relation, pairs }: Comparison,
): { list: 'a' | 'b'; redundancy: Redundancy } | undefined {
  if (relation === 'contains') return { list: 'b', redundancy: { kind: 'sublist' } };
  if (relation === 'containedIn') return { list: 'a', redundancy: { kind: 'sublist' } };
  if (pairs.length !== a.lines.length || pairs.length !== b.lines.length) return undefined;
  if (relation !== 'same') return { list: 'a', redundancy: { kind: 'doubtful' } };
  const losses = lossesOf(a, b, pairs);
  const turnedPairs = pairs.map((pair) => ({ ...pair, a: pair.b, b: pair.a }));
  // The later of two duplicates is pointed out, so that one always stands, unless it has all that the earlier has and more.
  if (losses.length > 0 && lossesOf(b, a, turnedPairs).length === 0) {
    return { list: 'b', redundancy: { kind: 'duplicate', losses: [] } };
  }
  return { list: 'a', redundancy: { kind: 'duplicate', losses } };
}

export function isSafeToDelete(redundancy: Redundancy | undefined): boolean {
  return redundancy?.kind === 'duplicate' && redundancy.losses.length === 0;
}
