import type { DetailedList } from '../list/model.ts';
import { type Comparison, relationOf, webListSim } from './comparison.ts';
import { type CompareOptions, resolveOptions } from './options.ts';
import { dice, pairLines } from './pair-lines.ts';
import { prepareList, wordsOf } from './prepare.ts';
import { compareAsPublished } from './thesis/compare.ts';

export type { Comparison, Pair, Relation } from './comparison.ts';

/** How alike two lists are by WebListSim, and which of their lines pair up. */
export function compare(a: DetailedList, b: DetailedList, options?: CompareOptions): Comparison {
  const resolved = resolveOptions(options);
  if (resolved.profile === 'thesis') return compareAsPublished(a, b, resolved);
  const pairs = pairLines(prepareList(a), prepareList(b));
  const shorter = Math.min(a.lines.length, b.lines.length);
  const scores = webListSim(
    {
      pageScore: a.pageTitle && b.pageTitle ? dice(wordsOf(a.pageTitle), wordsOf(b.pageTitle)) : null,
      titleScore: dice(wordsOf(a.title), wordsOf(b.title)),
      titleShare: a.title && b.title ? 1 / (shorter + 1) : 0,
      lineScore: pairs.reduce((sum, pair) => sum + pair.score, 0) / (shorter || 1),
    },
    resolved.pageWeight,
  );
  const similar = scores.score >= resolved.threshold;
  const relation = similar || pairs.length > 1 ? relationOf(pairs.length, a.lines.length, b.lines.length) : 'unrelated';
  return { ...scores, pairs, similar, relation };
}
