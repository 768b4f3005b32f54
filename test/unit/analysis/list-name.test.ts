import { expect, test } from 'vitest';
import { nameOf, nameText } from '../../../src/analysis/list-name.ts';

const link = 'https://www.slowoven.example/page';
const called = (title, pageTitle, more = {}) => nameText(nameOf({ title, pageTitle, link, ...more }));

test.each([
  ['Ingredients', 'Carrot cake | Slow Oven', 'Carrot cake · Ingredients'],
  ['Ingredients:', 'Slow Oven » Carrot cake', 'Carrot cake · Ingredients'],
  ['Ingredients', 'Carrot cake - Slow Oven - Baking for everyone', 'Carrot cake · Ingredients'],
  ['Ingredients', 'Carrot cake – Notes of a Baker', 'Carrot cake · Ingredients'],
  ['Ingredients', 'Lasagne', 'Lasagne · Ingredients'],
  ['Ingredients', 'Scones with three ingredients', 'Scones with three ingredients · Ingredients'],
  ['Ingredients for the cake', 'The best carrot cake', 'The best carrot cake · Ingredients for the cake'],
  ['What you will need', 'Build a bird box', 'Build a bird box · What you will need'],
  ['Modo de preparo', 'Bolo de cenoura | Slow Oven', 'Bolo de cenoura · Modo de preparo'],
  ['材料', '肉じゃが｜Slow Oven', '肉じゃが · 材料'],
  ['Results 1–20 of 7,270', 'Copper kettles', 'Copper kettles · Results 1–20 of 7,270'],
  ['Method', 'Plum tart (the one that our whole street asks for every autumn)', 'Plum tart · Method'],
  [
    'Method',
    'Plum tart with almonds and brown butter for a long autumn afternoon',
    'Plum tart with almonds and brown butter for a long… · Method',
  ],
  ['Search results', 'Search results for kettles | Slow Oven', 'Search results for kettles'],
  ['', 'Carrot cake | Slow Oven', 'Carrot cake'],
  ['', 'Slow Oven', 'Slow Oven'],
])('%j on the page %j is called %j', (title, pageTitle, name) => {
  expect(called(title, pageTitle)).toBe(name);
});

test.each([
  ['is long', 'Twelve cakes to bake this winter', 'Baking ideas'],
  ["is the page's subject", 'Lasagne', 'Lasagne | Slow Oven'],
  ['names the subject', 'Copper stovetop kettles', 'Our copper kettles for every hob'],
  ['is on a page named only for its site', 'Ingredients', 'The Slow Oven'],
  ['is on a page with no title', 'Ingredients', ''],
])('a title that %s stands alone', (_why, title, pageTitle) => {
  expect(called(title, pageTitle)).toBe(title);
});

test('a name that the user typed stands alone, but editing only the lines names nothing', () => {
  const captured = { title: 'Ingredients', lines: [] };
  expect(called('Shopping', 'Carrot cake', { captured })).toBe('Shopping');
  expect(called('Ingredients', 'Carrot cake', { captured })).toBe('Carrot cake · Ingredients');
});
