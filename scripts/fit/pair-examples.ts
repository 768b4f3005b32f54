import { readFileSync } from 'node:fs';
import type { WebList } from '../../src/list/model.ts';
import { assign } from '../../src/similarity/lines/assign.ts';
import { pairByCertainty } from '../../src/similarity/lines/certain-pairs.ts';
import { describePairs, SAME_ITEM } from '../../src/similarity/lines/likely-pairs.ts';
import { chanceOf, type Network } from '../../src/similarity/lines/network.ts';
import { prepareList } from '../../src/similarity/prepare.ts';
import { sample } from '../../src/text/tally.ts';
import type { Alignment, Counts } from '../bench/lists-data.ts';

/** A pair of lines that the scorer is asked about. `isSame` is undefined where the labels do not say. */
interface Asked {
  a: number;
  b: number;
  features: number[];
  isSame: boolean | undefined;
}

/** Two labelled lists, read once so that any network can be scored on them. */
export interface Aligned {
  set: string;
  topic: string;
  /** For the pairs that are made before the scorer is asked. */
  certain: Counts;
  asked: Asked[];
}

export const OWN_SET = 'own cases';
const CASE_FILES = ['matching-cases', 'matching-kinds'];

export function readAligned({ set, topic, a, b, pairs, matchable, unlabelled }: Alignment): Aligned {
  const [x, y] = [prepareList(a), prepareList(b)];
  const truth = new Set(pairs.map(String));
  function isSame(pair: { a: number; b: number }): boolean | undefined {
    const [inA, inB] = [x.items[pair.a]?.place ?? 0, y.items[pair.b]?.place ?? 0];
    return unlabelled.a.includes(inA) && unlabelled.b.includes(inB) ? undefined : truth.has(`${inA},${inB}`);
  }
  const pairing = pairByCertainty(x, y);
  const asked = describePairs(x, y, pairing).map((pair) => ({ ...pair, isSame: isSame(pair) }));
  return { set, topic, certain: countsOf(pairing.pairs.map(isSame), matchable), asked };
}

const countsOf = (claims: (boolean | undefined)[], expected: number): Counts => ({
  correct: claims.filter(Boolean).length,
  claimed: claims.filter((claim) => claim !== undefined).length,
  expected,
});

export function judge({ certain, asked }: Aligned, network: Network): Counts {
  const scored = asked.map((pair) => ({ ...pair, score: chanceOf(network, pair.features) }));
  const taken = assign(scored.filter(({ score }) => score >= SAME_ITEM).sort((x, y) => y.score - x.score));
  const { correct, claimed } = countsOf(
    taken.map(({ isSame }) => isSame),
    0,
  );
  return { correct: certain.correct + correct, claimed: certain.claimed + claimed, expected: certain.expected };
}

/** The model-written cases of the tests, for the kinds of pair that the labelled data lacks. */
export function ownCases(): Alignment[] {
  const listOf = (rows: string[][]): WebList => ({
    link: '',
    pageTitle: '',
    paragraph: '',
    title: '',
    lines: rows.map((elements) => ({ elements })),
  });
  const cases: { name: string; a: string[][]; b: string[][]; pairs: [number, number][] }[] = CASE_FILES.flatMap(
    (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8')),
  );
  return cases.map(({ name, a, b, pairs }) => ({
    set: OWN_SET,
    topic: name,
    a: listOf(a),
    b: listOf(b),
    pairs,
    matchable: pairs.length,
    unlabelled: { a: [], b: [] },
  }));
}

/** The same lists with nothing in common, so that the scorer also learns from pairs of lists that share no item. */
export function withoutShared(alignment: Alignment): Alignment {
  const { b, pairs, unlabelled } = alignment;
  const kept = [...b.lines.keys()].filter((line) => !pairs.some(([, paired]) => paired === line));
  return {
    ...alignment,
    b: { ...b, lines: b.lines.filter((_, line) => kept.includes(line)) },
    pairs: [],
    matchable: 0,
    unlabelled: { a: unlabelled.a, b: unlabelled.b.map((line) => kept.indexOf(line)) },
  };
}

const STRANGERS_EACH = 6;
// Two sources may name one place or maker, and no label says so: only lines less alike than this count as two items.
const MAYBE_SAME = 0.85;

/** Lists from different sources, whose lines resemble each other only by chance. */
export function strangers(labelled: Alignment[]): Aligned[] {
  return labelled.flatMap((own, at) => {
    const others = labelled.filter(({ set }) => set !== own.set);
    return sample([...others.slice(at % others.length), ...others.slice(0, at % others.length)], STRANGERS_EACH).map(
      ({ b }) => {
        const aligned = readAligned({ ...own, b, pairs: [], matchable: 0, unlabelled: { a: [], b: [] } });
        return {
          ...aligned,
          set: 'strangers',
          asked: aligned.asked.filter(({ features: [likeness = 0] }) => likeness < MAYBE_SAME),
        };
      },
    );
  });
}
