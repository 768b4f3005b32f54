import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from '../../../src/similarity/compare.ts';
import { tokenize } from '../../../src/similarity/thesis/compare.ts';
import { pairGreedily } from '../../../src/similarity/thesis/greedy.ts';
import { measure } from '../../../src/similarity/thesis/metrics.ts';
import vectors from '../../fixtures/thesis-vectors.json';
import { listOf, SEED } from './lists.ts';

// The vectors were computed with SimMetrics 4.1.1, in single precision.
const near = (value) => (value === null ? null : expect.closeTo(value, 5.7));
const read = (text) => tokenize(text, { dropNumbers: false, dropStopWords: false });

test.each(vectors.metrics)('$metric of $a and $b is $score', ({ metric, a, b, score }) => {
  expect(measure(metric, read(a), read(b))).toEqual(near(score));
});

test.each(vectors.comparisons)('$a against $b with $options', ({ a, b, options, pairs, ...scores }) => {
  expect(compare(vectors.lists[a], vectors.lists[b], options)).toMatchObject({
    ...Object.fromEntries(Object.entries(scores).map(([name, value]) => [name, near(value)])),
    pairs: pairs.map(([a, b, score]) => ({ a, b, score: near(score) })),
  });
});

test('pairing gives what sorting every cell gives, ties included', () => {
  const matrix = fc.array(fc.array(fc.constantFrom(0, 0.25, 0.5, 1), { minLength: 7, maxLength: 7 }), { maxLength: 7 });
  const holds = (scores) => {
    const cells = scores
      .flatMap((row, a) => row.map((score, b) => ({ a, b, score })))
      .sort((x, y) => y.score - x.score);
    const expected = [];
    for (const cell of cells) if (!expected.some(({ a, b }) => a === cell.a || b === cell.b)) expected.push(cell);
    expect(pairGreedily(scores.length, 7, (a, b) => scores[a][b])).toEqual(expected);
  };
  fc.assert(fc.property(matrix, holds), SEED);
});

test('Portuguese stop words are dropped on request', () => {
  const [a, b] = [listOf(['bolo de cenoura']), listOf(['bolo com cenoura'])];
  const options = { profile: 'thesis', listMetric: 'jaccard' };
  expect(compare(a, b, options).pairs[0].score).toBe(0.5);
  expect(compare(a, b, { ...options, dropStopWords: true }).pairs[0].score).toBe(1);
});
