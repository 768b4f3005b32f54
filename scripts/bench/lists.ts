// How well the default profile ranks related lists and pairs their lines.
import { bySet, labelledFolder, mean, measures, rounded, type Source } from './lists-data.ts';
import { judgeAlignments, judgeSearches } from './lists-judge.ts';

function figures<Item extends Source>(items: Item[], figureOf: (items: Item[]) => number): Record<string, number> {
  const ofSets = bySet(items).map(([set, members]): [string, number] => [set, rounded(figureOf(members))]);
  return { mean: rounded(mean(ofSets.map(([, figure]) => figure))), ...Object.fromEntries(ofSets) };
}

const folder = labelledFolder();
const searches = judgeSearches(folder);
console.table({
  'nDCG@10': figures(searches, (items) => mean(items.map(({ ndcg }) => ndcg))),
  'F of "similar"': figures(searches, (items) => measures(items).f),
  'F1 of paired lines': figures(judgeAlignments(folder), (items) => measures(items).f),
});
