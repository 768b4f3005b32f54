import { type Comparison, type Pair, relationOf, webListSim } from './comparison.ts';
import { scoreContexts } from './context-score.ts';
import type { ResolvedOptions } from './options.ts';
import { pairLines } from './pair-lines.ts';
import type { PreparedList } from './prepare.ts';

// How far 0, 1 and 2 shared items can be believed: any two recipes share the salt.
const CONFIDENCE = [0, 0.15, 0.55];
// Three shared items happen by chance and ten do not, even in lists of 200. Their number closes up to this much of
// the gap to 1, and half as much at COUNT_FOR_HALF_BONUS...
const COUNT_BONUS = 0.55;
const COUNT_FOR_HALF_BONUS = 6;
// ...unless they are less than this share: any two lists of thousands have a few names in common.
const CHANCE_SHARE = 0.03;
// The title counts as one line, but of a list at least this long, or "Ingredients" would be a third of the score.
const MIN_LINES_BESIDE_TITLE = 5;
// Below both of these, what two lists have in common is chance.
const RELATED_SCORE = 0.1;
const RELATED_ITEMS = 3;

/** The lines' part of SL, from the sum and number of the pairs' scores: the share of the shorter list that is shared. */
export function linesScore(sum: number, shared: number, linesInA: number, linesInB: number): number {
  if (shared === 0) return 0;
  const confidence = Math.max(CONFIDENCE[shared] ?? 1, shared / Math.max(linesInA, linesInB));
  const share = sum / Math.min(linesInA, linesInB);
  const fewness = COUNT_FOR_HALF_BONUS / sum;
  const bonus = (COUNT_BONUS * Math.min(1, share / CHANCE_SHARE)) / (1 + fewness * fewness * fewness);
  return confidence * (share + (1 - share) * bonus);
}

/** The default profile's comparison of two prepared lists. */
export function comparePrepared(
  a: PreparedList,
  b: PreparedList,
  options: ResolvedOptions,
  pairs: Pair[] = pairLines(a, b, options.corrections),
): Comparison {
  const [linesInA, linesInB] = [a.items.length, b.items.length];
  // Added in order of size, so that not even the last digit depends on the order of the lines.
  const sum = pairs
    .map(({ score }) => score)
    .sort((x, y) => x - y)
    .reduce((total, score) => total + score, 0);
  const areSameEmptyList = linesInA + linesInB === 0 && a.fingerprint === b.fingerprint;
  const lineScore = areSameEmptyList ? 1 : linesScore(sum, pairs.length, linesInA, linesInB);
  const { pageScore, titleScore } = scoreContexts(a.context, b.context, lineScore, options.statistics);
  const titleShare = titleScore === null ? 0 : 1 / (Math.max(MIN_LINES_BESIDE_TITLE, Math.min(linesInA, linesInB)) + 1);
  const scores = webListSim({ pageScore, titleScore: titleScore ?? 0, titleShare, lineScore }, options.pageWeight);
  const similar = scores.score >= options.threshold;
  // A list's title is too often a stock heading to relate two lists by itself.
  const evidence = scores.score - (pairs.length > 0 ? 0 : scores.parts.title);
  const isRelated = (similar && scores.score > 0) || evidence >= RELATED_SCORE || pairs.length >= RELATED_ITEMS;
  return {
    ...scores,
    pairs,
    similar,
    relation: isRelated ? relationOf(pairs, linesInA, linesInB) : 'unrelated',
  };
}
