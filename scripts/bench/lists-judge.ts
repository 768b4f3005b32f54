import { compare, createIndex } from '../../src/similarity/index.ts';
import { type Alignment, type Counts, loadAlignments, loadLists, loadRelated, type Source } from './lists-data.ts';

// Results judged for each query; anything lower counts as not similar.
const DEPTH = 50;

function gain(hits: boolean[]): number {
  return hits.slice(0, 10).reduce((sum, hit, rank) => sum + (hit ? 1 / Math.log2(rank + 2) : 0), 0);
}

export function judgeSearches(folder: string): (Source & Counts & { ndcg: number })[] {
  const [lists, related] = [loadLists(folder), loadRelated(folder)];
  const index = createIndex(lists);
  return lists.flatMap((list) => {
    const labels = related[list.id];
    if (!labels) return [];
    const skipped = new Set([list.id, ...labels.ignore]);
    const found = index.search(list, { limit: DEPTH + skipped.size });
    const results = found.filter(({ id }) => !skipped.has(id)).slice(0, DEPTH);
    const claims = results.filter(({ similar }) => similar);
    return {
      ...labels,
      ndcg: gain(results.map(({ id }) => labels.relevant.includes(id))) / gain(labels.relevant.map(() => true)),
      correct: claims.filter(({ id }) => labels.relevant.includes(id)).length,
      claimed: claims.length,
      expected: labels.relevant.length,
    };
  });
}

function judgePairs({ set, topic, a, b, pairs, matchable, unlabelled }: Alignment): Source & Counts {
  const truth = new Set(pairs.map(String));
  const claims = compare(a, b).pairs.filter((pair) => !unlabelled.a.includes(pair.a) || !unlabelled.b.includes(pair.b));
  const correct = claims.filter((pair) => truth.has(`${pair.a},${pair.b}`)).length;
  return { set, topic, correct, claimed: claims.length, expected: matchable };
}

export const judgeAlignments = (folder: string): (Source & Counts)[] => loadAlignments(folder).map(judgePairs);
