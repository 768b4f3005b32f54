// How well the default profile ranks related lists and pairs their lines, on tuning topics and on the others.
import { bySet, labelledFolder, mean, measures, rounded, type Source } from './lists-data.ts';
import { judgeAlignments, judgeSearches } from './lists-judge.ts';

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
report('F1 of paired lines', judgeAlignments(folder), (items) => measures(items).f);
