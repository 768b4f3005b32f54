import { expect, test } from 'vitest';
import { compare } from '../../../src/similarity/compare.ts';
import { tokenize } from '../../../src/similarity/thesis/compare.ts';
import { measure } from '../../../src/similarity/thesis/metrics.ts';
import vectors from '../../fixtures/thesis-vectors.json';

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
