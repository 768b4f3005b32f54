import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeLists } from '../../../src/analysis/index.ts';
import { listOf } from '../../support/lists.ts';

const scores = (...args) => Object.fromEntries(mergeLists(...args).map(({ name, score }) => [name, score]));
const withRanks = (ranks) => ({
  ...listOf([]),
  lines: Object.entries(ranks).map(([name, rank]) => ({ elements: [name], rank })),
});

const FIRST = listOf(['Larch', 'Rowan', 'Alder']);
const SECOND = listOf(['rowan', 'Hazel', 'Larch']);

test("Borda count gives each item its points and each source's rank, best first", () => {
  expect(mergeLists([FIRST, SECOND])).toMatchObject([
    { name: 'Rowan', score: 5, ranks: [2, 1], rank: 1, mentions: 2 },
    { name: 'Larch', score: 4, ranks: [1, 3], rank: 2, mentions: 2 },
    { name: 'Hazel', score: 2, ranks: [null, 2], rank: 3, mentions: 1 },
    { name: 'Alder', score: 1, ranks: [3, null], rank: 4, mentions: 1 },
  ]);
});

test('by mentions, equal counts share a rank and Borda points order them', () => {
  const merged = mergeLists([FIRST, SECOND], { method: 'mentions' });
  expect(merged.map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 Rowan', '1 Larch', '3 Hazel', '3 Alder']);
});

test('a weight multiplies a source, and a weight of 0 leaves it out of the intersection too', () => {
  expect(scores([FIRST, SECOND], { weights: [3, 1], keep: 'intersection' })).toEqual({ Larch: 10, Rowan: 9 });
  expect(scores([FIRST, SECOND], { weights: [1, 0], keep: 'intersection' })).toEqual({ Larch: 3, Rowan: 2, Alder: 1 });
});

test('a bad weight or method is refused by name', () => {
  expect(() => mergeLists([FIRST, SECOND], { weights: [1, -2] })).toThrow('The weight of list 2 is -2');
  expect(() => mergeLists([FIRST], { method: 'median' })).toThrow(/method.*median/);
});

test('a countdown ends with its winner, ties earn alike, and an unnumbered line comes last', () => {
  expect(scores([withRanks({ Alder: 3, Rowan: 2, Larch: 1 })])).toEqual({ Larch: 3, Rowan: 2, Alder: 1 });
  expect(scores([withRanks({ Hazel: undefined, Larch: 1, Rowan: 1, Alder: 3 })])).toEqual({
    Larch: 4,
    Rowan: 4,
    Alder: 2,
    Hazel: 1,
  });
});

test('an unranked list votes in page order, or for all of its items alike', () => {
  const bullets = listOf(['Larch', 'Rowan', 'Alder'], { ranked: false });
  expect(scores([bullets])).toEqual({ Larch: 3, Rowan: 2, Alder: 1 });
  expect(scores([bullets], { unranked: 'tied' })).toEqual({ Larch: 2, Rowan: 2, Alder: 2 });
});

test('copies of a list vote once, from whichever site', () => {
  const copy = { ...FIRST, link: 'https://mirror.example/' };
  expect(scores([FIRST, copy, FIRST, SECOND])).toEqual(scores([FIRST, SECOND]));
});

test('of two versions only the newer votes, but two lists of one page both do', () => {
  const page = { link: 'https://charts.example/', title: 'Chart' };
  const [may, june] = [
    { ...FIRST, ...page, savedAt: '2026-05-01' },
    { ...SECOND, ...page, savedAt: '2026-06-01' },
  ];
  expect(mergeLists([may, june]).map(({ ranks, score }) => [...ranks, score])).toEqual([
    [2, 1, 3],
    [null, 2, 2],
    [1, 3, 1],
  ]);
  expect(scores([may, { ...june, title: "Readers' chart" }])).toEqual(scores([FIRST, SECOND]));
});

test('a joined line goes wherever its partner matches', () => {
  const corrections = [{ line: 'Mountain ash', other: 'Rowan', same: true, otherId: 'first' }];
  const joined = listOf(['Mountain ash', 'Birch'], { corrections });
  expect(mergeLists([{ ...FIRST, id: 'first' }, SECOND, joined])[0]).toMatchObject({ name: 'Rowan', ranks: [2, 1, 1] });
});

test('parting a line from one list leaves it paired with the same words in another', () => {
  const corrections = [{ line: 'Mercury', other: 'Mercury', same: false, otherId: 'metals' }];
  const lists = [
    listOf(['Mercury', 'Venus'], { corrections }),
    listOf(['Venus', 'Mercury']),
    listOf(['Iron', 'Tin', 'Mercury'], { id: 'metals' }),
  ];
  const mercuries = mergeLists(lists).filter(({ name }) => name === 'Mercury');
  expect(mercuries.map(({ ranks }) => ranks)).toEqual([
    [1, 2, null],
    [null, null, 3],
  ]);
});

test('every line of every list is in exactly one item, and scores never rise down the table', () => {
  const names = fc.uniqueArray(fc.constantFrom('Larch', 'Rowan', 'Alder', 'Hazel', 'Birch', 'Aspen', 'Silver birch'), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.array(names, { maxLength: 5 }), (lists) => {
      const merged = mergeLists(lists.map((items) => listOf(items)));
      for (const [at, items] of lists.entries()) {
        expect(merged.flatMap(({ ranks }) => ranks[at] ?? []).sort()).toEqual(items.map((_, line) => line + 1));
      }
      expect(merged.map(({ score }) => score)).toEqual(merged.map(({ score }) => score).sort((a, b) => b - a));
    }),
    { seed: 3, numRuns: 100 },
  );
});

test('what an unranked list names twice is one item', () => {
  const recipes = [
    ['1 cup butter', '2 eggs', '3 tbsp butter'],
    ['100 g butter', '1 lemon'],
  ].map((items) => listOf(items, { ranked: false }));
  expect(scores(recipes, { method: 'mentions' })).toEqual({ butter: 2, eggs: 1, lemon: 1 });
});

test('a Join never overrides an Unpair, even through a third list', () => {
  const about = (otherId, other, same) => ({ line: 'Rowan', other, same, otherId });
  const lists = [
    listOf(['Rowan', 'Larch'], { corrections: [about('b', 'Mountain ash', true), about('c', 'Rowan', false)] }),
    listOf(['Mountain ash', 'Birch'], { id: 'b' }),
    listOf(['Rowan', 'Hazel'], { id: 'c', corrections: [about('b', 'Mountain ash', true)] }),
  ];
  const firsts = mergeLists(lists).filter(({ ranks }) => ranks.includes(1));
  expect(firsts.map(({ ranks }) => ranks)).toEqual([
    [1, 1, null],
    [null, null, 1],
  ]);
});

test('a correction that holds always joins lines in a merge', () => {
  const lists = [listOf(['Rowan', 'Larch']), listOf(['Mountain ash', 'Birch'])];
  const corrections = [{ line: 'Rowan', other: 'Mountain ash', same: true }];
  expect(mergeLists(lists, { corrections })[0].ranks).toEqual([1, 1]);
});

test('two lines of one name in an unranked list stay two items if the verdict says so', () => {
  const films = listOf(['Dune (1984)', 'Alien (1979)', 'Brazil (1985)', 'Dune (2021)'], { ranked: false });
  expect(mergeLists([films])).toHaveLength(4);
});

test('a source in the bin neither votes nor stands in for its copy', () => {
  const binned = { ...FIRST, savedAt: '2026-06-01', deletedAt: '2026-07-01' };
  expect(scores([binned, SECOND], { keep: 'intersection' })).toEqual(scores([SECOND]));
  expect(scores([binned, FIRST])).toEqual(scores([FIRST]));
});

test('an alphabetical list votes for all of its items alike, numbered or not', () => {
  const names = ['Alien', 'Brazil', 'The Conversation', 'Fargo', 'Heat', 'Vertigo'];
  for (const ranked of [true, false]) {
    expect(new Set(Object.values(scores([listOf(names, { ranked })])))).toEqual(new Set([3.5]));
  }
});

test('a ranking that is only shown in alphabetical order keeps its ranks', () => {
  const ranks = { Alien: 4, Brazil: 1, Casablanca: 6, Fargo: 2, Heat: 5, Vertigo: 3 };
  expect(scores([withRanks(ranks)])).toMatchObject({ Brazil: 6, Casablanca: 1 });
});

test.each([
  [['TOKYO STORY', 'TOKYO STORY', 'Tokyo Story'], 'Tokyo Story'],
  [['Amelie', 'Amelie', 'Amélie', 'AMÉLIE'], 'Amélie'],
  [['tokyo story', 'Tokyo Story'], 'Tokyo Story'],
  [['NASA', 'Nasa', 'NASA'], 'NASA'],
  [['JAWS', 'Jaws'], 'Jaws'],
])('of %j, %s names the item', (names, best) => {
  expect(mergeLists(names.map((name) => listOf([name])))[0].name).toBe(best);
});
