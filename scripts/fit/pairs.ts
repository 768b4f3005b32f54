// npm run fit:pairs -- FOLDER [--ablate]. Fits the scorer of pairs of lines, and scores it on fields left out of the fit.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CIRCUMSTANCES, SIGNS_AGAINST, SIGNS_FOR } from '../../src/similarity/lines/features.ts';
import { SAME_ITEM } from '../../src/similarity/lines/likely-pairs.ts';
import { chanceOf, type Network } from '../../src/similarity/lines/network.ts';
import { sum } from '../../src/text/tally.ts';
import { bySet, loadAlignments, mean, measures, rounded } from '../bench/lists-data.ts';
import { type Example, fitNetwork, type Sign } from './network.ts';
import { type Aligned, judge, OWN_SET, ownCases, readAligned, strangers, withoutShared } from './pair-examples.ts';

/** By how much the weight of a pair, known by its features, is multiplied. */
type Stress = Map<number[], number>;

const WEIGHTS_FILE = 'src/similarity/lines/weights.ts';
const NAMES = Object.keys({ ...SIGNS_FOR, ...SIGNS_AGAINST, ...CIRCUMSTANCES });
const SIGNS = NAMES.map((name): Sign => (name in SIGNS_FOR ? 1 : name in SIGNS_AGAINST ? -1 : undefined));
// Each source counts the same, but one of fewer pairs than this counts for less.
const FULL_SET = 300;
// Made-up lists that share nothing are many, and would teach that nothing is ever shared.
const APART_WEIGHT = 0.15;
const MAX_ROUNDS = 16;
const MAX_STRESS = 16;
// A case that holds by less than this would fail in the next round.
const SAFE_MARGIN = 0.1;

function examplesOf(all: Aligned[], stress: Stress): Example[] {
  return bySet(all).flatMap(([set, members]) => {
    const labelled = members.flatMap(({ asked, certain }) => {
      const weight = certain.expected === 0 && set !== OWN_SET ? APART_WEIGHT : 1;
      return asked.flatMap(({ features, isSame }) => (isSame === undefined ? [] : { features, isSame, weight }));
    });
    const total = Math.max(
      FULL_SET,
      sum(labelled, ({ weight }) => weight),
    );
    return labelled.map((pair) => ({ ...pair, weight: (pair.weight * (stress.get(pair.features) ?? 1)) / total }));
  });
}

function holds(aligned: Aligned, network: Network): boolean {
  const { correct, claimed, expected } = judge(aligned, network);
  return correct === claimed && correct === expected;
}

/** Fits again, with more weight on each pair of our own cases that comes out wrong, and keeps the best round. */
function fitAll(all: Aligned[]): { network: Network; stress: Stress; failing: Aligned[] } {
  const own = all.filter(({ set }) => set === OWN_SET);
  const stress: Stress = new Map();
  let best: ReturnType<typeof fitAll> | undefined;
  for (let round = 1; ; round++) {
    const network = fitNetwork(examplesOf(all, stress), SIGNS);
    const failing = own.filter((aligned) => !holds(aligned, network));
    if (!best || failing.length < best.failing.length) best = { network, stress: new Map(stress), failing };
    if (failing.length === 0 || round === MAX_ROUNDS) return best;
    for (const { features, isSame } of own.flatMap(({ asked }) => asked)) {
      const margin = (chanceOf(network, features) - SAME_ITEM) * (isSame ? 1 : -1);
      const raised = (stress.get(features) ?? 1) * (margin < 0 ? 2 : 1.25);
      if (margin < SAFE_MARGIN) stress.set(features, Math.min(MAX_STRESS, raised));
    }
  }
}

/** For each source, its row F1 by the network that `networkFor` gives. */
function rowF1(all: Aligned[], networkFor: (set: string) => Network): Record<string, number> {
  const sets = bySet(all.filter(({ set, certain }) => set !== OWN_SET && certain.expected > 0));
  const figures = sets.map(([set, members]): [string, number] => {
    const network = networkFor(set);
    return [set, rounded(measures(members.map((aligned) => judge(aligned, network))).f)];
  });
  return { ...Object.fromEntries(figures), mean: rounded(mean(figures.map(([, f]) => f))) };
}

const weightsFile = ({ bias, units }: Network): string => `// Written by \`npm run fit:pairs\`. Do not edit.
import type { Network } from './network.ts';

// biome-ignore format: a row for each unit, with the weights in the order of features.ts
export const NETWORK: Network = {
  bias: ${bias},
  units: [
${units.map((unit) => `    [${unit.join(', ')}],\n`).join('')}  ],
};
`;

const [folder, option] = process.argv.slice(2);
if (!folder) {
  console.error('Name a corpus folder. docs/architecture.md says what it holds.');
  process.exit(2);
}
const labelled = ['lists', 'records'].flatMap((name) => loadAlignments(join(folder, name)));
const all = [...[...labelled, ...labelled.map(withoutShared), ...ownCases()].map(readAligned), ...strangers(labelled)];
const { network, stress, failing } = fitAll(all);
writeFileSync(WEIGHTS_FILE, weightsFile(network));
console.log(`Wrote ${WEIGHTS_FILE}.`);
for (const { topic } of failing) console.error(`Does not hold: ${topic}`);

const leftOut = (signs: Sign[]): Record<string, number> =>
  rowF1(all, (set) =>
    fitNetwork(
      examplesOf(
        all.filter((aligned) => aligned.set !== set),
        stress,
      ),
      signs,
    ),
  );
const ablated =
  option === '--ablate' ? NAMES.map((name, at) => [`and without ${name}`, leftOut(SIGNS.with(at, 0))]) : [];
console.table({
  'Row F1': rowF1(all, () => network),
  'fitted without the source': leftOut(SIGNS),
  ...Object.fromEntries(ablated),
});
if (failing.length > 0) process.exitCode = 1;
