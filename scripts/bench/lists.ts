// How well the default profile ranks related lists and pairs their lines, on tuning topics and on the others.
import { compare, createIndex } from '../../src/similarity/index.ts';
import {
  type Alignment,
  bySet,
  type Counts,
  labelledFolder,
  loadAlignments,
  loadLists,
  loadRelated,
  mean,
  measures,
  rounded,
  type Source,
} from './lists-data.ts';

// Results judged for each query; anything lower counts as not similar.
const DEPTH = 50;

function gain(hits: boolean[]): number {
  return hits.slice(0, 10).reduce((sum, hit, rank) => sum + (hit ? 1 / Math.log2(rank + 2) : 0), 0);
}

function judgeSearches(folder: string): (Source & Counts & { ndcg: number })[] {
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

/** In each set, every other topic by name was used for tuning. */
function report<Item extends Source>(title: string, items: Item[], figureOf: (items: Item[]) => number): void {
  const topics = new Map(
    bySet(items).map(([set, members]) => [set, [...new Set(members.map(({ topic }) => topic))].sort()]),
  );
  const isTuning = ({ set, topic }: Source): boolean => (topics.get(set)?.indexOf(topic) ?? 0) % 2 === 0;
  const row = (members: Item[]): Record<string, number> => {
    const figures = bySet(members).map(([set, ofSet]) => [set, figureOf(ofSet)] as const);
    return Object.fromEntries(
      [['mean', mean(figures.map(([, value]) => value))] as const, ...figures].map(([name, value]) => [
        name,
        rounded(value),
      ]),
    );
  };
  console.log(title);
  console.table({
    'tuning topics': row(items.filter(isTuning)),
    'other topics': row(items.filter((item) => !isTuning(item))),
    all: row(items),
  });
}

const folder = labelledFolder();
const searches = judgeSearches(folder);
report('nDCG@10', searches, (items) => mean(items.map(({ ndcg }) => ndcg)));
report('F-measure of "similar"', searches, (items) => measures(items).f);
report('F1 of paired lines', loadAlignments(folder).map(judgePairs), (items) => measures(items).f);
