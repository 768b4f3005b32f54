// npm run fit:ranking -- FOLDER [--ablate]. Fits the weights that rank a page's lists, and scores them on unseen sites.
import { join } from 'node:path';
import { SIGNS_AGAINST, SIGNS_FOR, type Weights } from '../../src/detection/ranking/signals.ts';
import { siteOf } from '../../src/list/address.ts';
import { hashText } from '../../src/text/hash.ts';
import { mean } from '../../src/text/tally.ts';
import { rounded } from '../bench/lists-data.ts';
import { type LabelledPage, readCorpus, visitPages } from '../bench/pages/corpus.ts';
import { accuracyOf, rowF1 } from '../bench/pages/metric.ts';
import { type Choice, chanceOfRight, fitChoices } from './choice.ts';
import { LESSONS } from './lessons.ts';
import { choicesOf, withMutedCopies } from './ranking-choices.ts';
import { writeWeights } from './write-weights.ts';

type Example = LabelledPage & { choices: Choice[]; fold: number };

const FOLDS = 5;
// Of 0.0005, 0.002 and 0.008, this had the lowest loss on unseen sites.
const SHRINKAGE = 0.002;
const NAMES = Object.keys({ ...SIGNS_FOR, ...SIGNS_AGAINST });
const SIGNS: number[] = NAMES.map((name) => (name in SIGNS_FOR ? 1 : -1));

const named = (weights: number[]): Weights =>
  Object.fromEntries(NAMES.map((name, at) => [name, rounded(weights[at] ?? 0, 2)])) as Weights;

function readExamples(pages: LabelledPage[]): Promise<Example[]> {
  return visitPages(pages, async (tab, page) => {
    const candidates = await tab.evaluate(() => probe.candidates());
    const judged = candidates.map(({ signals, rows }) => ({
      signals,
      f1s: page.lists.map((list) => rowF1(list.rows, rows)),
    }));
    return { ...page, choices: choicesOf(judged, NAMES), fold: hashText(siteOf(page.url)) % FOLDS };
  });
}

const [folder, option] = process.argv.slice(2);
if (!folder) {
  console.error('Name a corpus folder. docs/architecture.md says what it holds.');
  process.exit(2);
}
const examples = await readExamples(readCorpus(join(folder, 'pages')));
const lessons = (await readExamples(LESSONS)).flatMap(({ choices }) => choices);

function fitOn(pages: Example[], signs: number[]): number[] {
  const choices = pages.flatMap((page) => page.choices);
  return fitChoices([...withMutedCopies(choices, NAMES), ...lessons], signs, SHRINKAGE);
}

/** For each fold, the weights fitted without its sites. */
const fitFolds = (signs: number[]): number[][] =>
  Array.from({ length: FOLDS }, (_, fold) =>
    fitOn(
      examples.filter((page) => page.fold !== fold),
      signs,
    ),
  );

function lossOf(folds: number[][]): number {
  const chances = examples.flatMap(({ choices, fold }) =>
    choices.map((choice) => chanceOfRight(choice, folds[fold] ?? [])),
  );
  return mean(chances, (chance) => -Math.log(chance));
}

const folds = fitFolds(SIGNS);
const unseen = await visitPages(examples, async (tab, page) => ({
  ...page,
  found: await tab.evaluate((weights) => probe.firstListsBy(weights), named(folds[page.fold] ?? [])),
}));
console.log('Each page, by weights fitted without its site:');
console.table(
  Object.fromEntries(
    Object.entries({ ...accuracyOf(unseen), loss: lossOf(folds) }).map(([name, value]) => [name, rounded(value)]),
  ),
);
if (option === '--ablate') {
  console.log('What the loss on unseen sites rises by without each signal:');
  console.table(
    Object.fromEntries(
      NAMES.map((name, at) => [name, rounded(lossOf(fitFolds(SIGNS.with(at, 0))) - lossOf(folds), 4)]),
    ),
  );
}
writeWeights('src/detection/ranking/weights.ts', 'fit:ranking', './signals.ts', named(fitOn(examples, SIGNS)));
