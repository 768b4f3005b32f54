import { expect, test } from 'vitest';
import { readNumber } from '../../../src/text/numbers.ts';

test.each([
  ['$1,208.50', 1208.5],
  ['1.208,50 €', 1208.5],
  ['1 208,50 zł', 1208.5],
  ["CHF 1'208.50", 1208.5],
  ['₹1,20,800', 120_800],
  ['1,234,567', 1_234_567],
  ['0.125', 0.125],
  ['1,5 kg', 1.5],
  ['1½ cups', 1.5],
  ['1 1/2 cups', 1.5],
  ['¾', 0.75],
  ['9/10', 9],
  ['−3.5', -3.5],
  ['-$20', -20],
  ['From $12', 12],
  ['(3.2M)', 3_200_000],
  ['5 MB', 5],
  ['35% off', 35],
])('"%s" sorts as %d', (text, value) => {
  expect(readNumber(text)).toBe(value);
});

test.each(['', 'Apollo 11', 'SKU: CAR714', '–'])('"%s" is no number', (text) => {
  expect(readNumber(text)).toBeUndefined();
});
