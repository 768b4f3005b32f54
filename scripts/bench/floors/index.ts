// npm run bench -- floors FOLDER. Fails if a figure on the folder's data is below its floor in floors.json.
import { join } from 'node:path';
import { bySet, type Counts, mean, measures, rounded, type Source } from '../lists-data.ts';
import { judgeAlignments, judgeSearches } from '../lists-judge.ts';
import { detectionFigures } from './detection.ts';
import FLOORS from './floors.json' with { type: 'json' };
import { itemFigures } from './items.ts';

type Figures = Record<keyof typeof FLOORS, number>;

const overSets = <Item extends Source>(items: Item[], figureOf: (items: Item[]) => number): number =>
  mean(bySet(items).map(([, ofSet]) => figureOf(ofSet)));
const fMeasure = (items: (Source & Counts)[]): number => overSets(items, (ofSet) => measures(ofSet).f);

async function measure(folder: string): Promise<Figures> {
  const searches = judgeSearches(join(folder, 'lists'));
  return {
    ...(await detectionFigures(folder)),
    ...(await itemFigures(folder)),
    'nDCG@10': overSets(searches, (ofSet) => mean(ofSet.map(({ ndcg }) => ndcg))),
    'F of similar': fMeasure(searches),
    'row F1, lists': fMeasure(judgeAlignments(join(folder, 'lists'))),
    'row F1, records': fMeasure(judgeAlignments(join(folder, 'records'))),
  };
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name a corpus folder. docs/architecture.md says what it holds.');
  process.exit(2);
}
const rows = Object.entries(await measure(folder)).map(([name, figure]) => {
  const floor = FLOORS[name as keyof Figures];
  return { name, figure: rounded(figure), floor, holds: figure >= floor };
});
console.table(Object.fromEntries(rows.map(({ name, ...row }) => [name, row])));
for (const { name, figure, floor } of rows.filter(({ holds }) => !holds)) {
  console.error(`"${name}" is ${figure}, below its floor of ${floor}.`);
  process.exitCode = 1;
}
