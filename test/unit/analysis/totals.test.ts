import { expect, test } from 'vitest';
import { mergeLists } from '../../../src/analysis/index.ts';
import { listOf } from '../../support/lists.ts';

const recipe = (lines, fields) => listOf(lines, { ranked: false, ...fields });
const totalsOf = (name, ...args) => mergeLists(...args).find((item) => item.name === name).totals;

test.each([
  [['750 g', '1 kg'], [{ value: 1.75, unit: 'kg' }]],
  [['0.25 kg', '100 g'], [{ value: 350, unit: 'g' }]],
  [['12 oz', '12 oz'], [{ value: 1.5, unit: 'lb' }]],
  [['1 lb', '100 g'], [{ value: 553.592, unit: 'g' }]],
  [['600 ml', '1 l'], [{ value: 1.6, unit: 'l' }]],
  [['1 tsp', '2 tsp'], [{ value: 1, unit: 'tbsp' }]],
  [['1 tbsp', '1 tsp'], [{ value: 4, unit: 'tsp' }]],
  [['1/4 cup', '1/2 cup'], [{ value: 0.75, unit: 'cup' }]],
  [['1 cup', '2 tbsp'], [{ value: 1.125, unit: 'cup' }]],
  [['1-2 tbsp', '2 tbsp'], [{ value: 3, max: 4, unit: 'tbsp' }]],
  [['1 clove', '2 cloves'], [{ value: 3, unit: 'cloves' }]],
  [
    ['200 g', '1 cup', '1 pinch', '2 pinches'],
    [
      { value: 200, unit: 'g' },
      { value: 1, unit: 'cup' },
      { value: 3, unit: 'pinches' },
    ],
  ],
])('%j add up to %j', (amounts, totals) => {
  expect(
    totalsOf(
      'garlic',
      amounts.map((amount) => recipe([`${amount} garlic`, '2 eggs', '100 g sugar'])),
    ),
  ).toEqual(totals);
});

const CAKE = recipe(['100 g butter', '2 eggs', '50 g butter', 'salt']);
const TART = recipe(['3 eggs', '200 g Butter', 'salt']);

test('an ingredient that a recipe has twice counts twice, and one without an amount has no total', () => {
  expect(mergeLists([CAKE, TART]).map(({ name, totals }) => [name, totals])).toEqual([
    ['butter', [{ value: 350, unit: 'g' }]],
    ['eggs', [{ value: 5 }]],
    ['salt', []],
  ]);
});

test('a multiplier scales its recipe, and a weight does not', () => {
  expect(totalsOf('butter', [CAKE, TART], { multipliers: [2, 0.5], weights: [3, 1] })).toEqual([
    { value: 400, unit: 'g' },
  ]);
  expect(() => mergeLists([CAKE], { multipliers: [-1] })).toThrow('The multiplier of list 1 is -1');
});

test('a recipe at 0 or in the bin is left out', () => {
  expect(totalsOf('eggs', [CAKE, TART], { multipliers: [0, 1] })).toEqual([{ value: 3 }]);
  expect(totalsOf('eggs', [CAKE, { ...TART, deletedAt: '2026-01-01' }])).toEqual([{ value: 2 }]);
});

test('two recipes of one page with much in common both count', () => {
  const page = { link: 'https://pies.example/', title: 'Ingredients' };
  const lists = [recipe(['2 eggs', '100 g sugar', '1 lemon'], page), recipe(['3 eggs', '50 g sugar', '1 lime'], page)];
  expect(mergeLists(lists)).toHaveLength(4);
  expect(totalsOf('eggs', lists)).toEqual([{ value: 5 }]);
});
