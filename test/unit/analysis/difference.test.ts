import { expect, test } from 'vitest';
import { diffLists } from '../../../src/analysis/index.ts';
import { rankAgreement } from '../../../src/analysis/ranks.ts';
import { listOf } from '../../support/lists.ts';

test('a difference tells shared items with both ranks from those in only one list', () => {
  const { shared, onlyA, onlyB } = diffLists(listOf(['Larch', 'Rowan', 'Alder']), listOf(['Hazel', 'LARCH', 'Rowan']));
  expect(shared.map(({ a, b }) => [a.name, a.rank, b.rank])).toEqual([
    ['Larch', 1, 2],
    ['Rowan', 2, 3],
  ]);
  expect([onlyA, onlyB]).toEqual([[{ line: 2, name: 'Alder', rank: 3 }], [{ line: 0, name: 'Hazel', rank: 1 }]]);
});

test.each([
  ['the same order, whatever the gaps', [1, 2, 3], [4, 10, 50], 1],
  ['the reverse order', [1, 2, 3], [3, 2, 1], -1],
  // 1 − 6 Σd² / (n (n² − 1)), with Σd² = 4 and n = 5
  ['two swaps in five', [1, 2, 3, 4, 5], [2, 1, 3, 5, 4], 0.8],
  ['a tie', [1, 2, 3], [1, 1, 3], Math.sqrt(3) / 2],
])('rank agreement of %s', (_name, xs, ys, expected) => {
  expect(rankAgreement(xs.map((x, at) => [x, ys[at]]))).toBeCloseTo(expected, 12);
});

test('rank agreement is unknown for two items, or when one list ties them all', () => {
  expect(
    rankAgreement([
      [1, 1],
      [2, 2],
    ]),
  ).toBeNull();
  expect(
    rankAgreement([
      [1, 1],
      [2, 1],
      [3, 1],
    ]),
  ).toBeNull();
});

test('unpairing any one pair leaves every other as it was', () => {
  const a = listOf(['1 tsp salt', '2 eggs', '1 tsp vanilla', '1 cup sugar'], { ranked: false });
  const b = listOf(
    [
      '1 teaspoon fine sea salt',
      '3/4 cup water',
      '1 large egg',
      '2 tsp vanilla extract',
      '1/3 cup granulated sugar',
      '4 cups bread flour',
      '2 tsp instant yeast',
    ],
    { ranked: false },
  );
  const pairsOf = (list) => diffLists(list, b).shared.map((pair) => [pair.a.line, pair.b.line]);
  const before = pairsOf(a);
  expect(before.length).toBeGreaterThan(3);
  for (const [x, y] of before) {
    const corrections = [{ line: a.lines[x].elements[0], other: b.lines[y].elements[0], same: false }];
    expect(pairsOf({ ...a, corrections })).toEqual(before.filter(([line]) => line !== x));
  }
});
