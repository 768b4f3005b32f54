import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alignLists } from '../../../src/analysis/align-lists.ts';
import { gatherByWording } from '../../../src/analysis/gather/by-wording.ts';
import { gatherFromEveryPair } from '../../../src/analysis/gather/every-pair.ts';
import { diffLists, mergeLists } from '../../../src/analysis/index.ts';
import { doubtfulItems } from '../../support/doubtful-lists.ts';
import { listOf } from '../../support/lists.ts';

const about = (line, otherId, other, same) => ({ line, other, same, otherId });

describe.each([
  ['comparing every two lists', gatherFromEveryPair],
  ['by wording', gatherByWording],
])('%s', (_, gather) => {
  const align = (lists, options = {}) => alignLists(lists, options, gather);
  /** For each item that has a first line of some list, the lists that it is in. */
  const firsts = (...args) =>
    align(...args)
      .items.filter(({ allLines }) => allLines.some(({ line }) => line === 0))
      .map(({ allLines }) => allLines.map(({ list }) => list));

  test('case, articles and slips of spelling make no new item', () => {
    const names = ['The Grapes of Wrath', 'GRAPES OF WRATH', 'The Grapes of Wrath', 'The Grappes of Wrath'];
    expect(firsts(names.map((name) => listOf([name, 'Middlemarch', 'Beloved'])))).toEqual([[0, 1, 2, 3]]);
  });

  test('a film and its remake never become one item through a line without a year', () => {
    const lists = ['Solaris', 'Solaris', 'Solaris (1972)', 'Solaris (2002)'].map((name) =>
      listOf([
        name,
        ...['Alien (1979)', 'Brazil (1985)'].map((film) => (name.includes('(') ? film : film.slice(0, -7))),
      ]),
    );
    expect(firsts(lists)).toHaveLength(2);
    expect(firsts(lists).filter((item) => item.includes(2) && item.includes(3))).toEqual([]);
  });

  test('a Join holds, and takes the lines that match either side', () => {
    const lists = [
      listOf(['Rowan', 'Larch'], { id: 'a' }),
      listOf(['rowan', 'Hazel']),
      listOf(['Mountain ash', 'Birch'], { corrections: [about('Mountain ash', 'a', 'Rowan', true)] }),
    ];
    expect(firsts(lists)).toEqual([[0, 1, 2]]);
  });

  test('a Join never overrides an Unpair', () => {
    const lists = [
      listOf(['Rowan', 'Larch'], {
        corrections: [about('Rowan', 'b', 'Mountain ash', true), about('Rowan', 'c', 'Rowan', false)],
      }),
      listOf(['Mountain ash', 'Birch'], { id: 'b' }),
      listOf(['Rowan', 'Hazel'], { id: 'c', corrections: [about('Rowan', 'b', 'Mountain ash', true)] }),
    ];
    expect(firsts(lists)).toEqual([[0, 1], [2]]);
  });

  test('corrections that hold always reach every list', () => {
    const lists = ['Rowan', 'Mountain ash', 'Rowan', 'Mountain ash'].map((name) => listOf([name, 'Larch']));
    expect(firsts(lists, { corrections: [{ line: 'Rowan', other: 'Mountain ash', same: true }] })).toEqual([
      [0, 1, 2, 3],
    ]);

    const birches = ['Silver birch', 'Silver birches', 'Silver birch', 'Silver birches'].map((name) =>
      listOf([name, 'Larch']),
    );
    expect(firsts(birches)).toEqual([[0, 1, 2, 3]]);
    const parted = align(birches, { corrections: [{ line: 'Silver birch', other: 'Silver birches', same: false }] });
    expect(parted.items.map(({ name }) => name)).toEqual(['Silver birch', 'Larch', 'Silver birches']);
    expect(parted.nearMisses).toEqual([]);
  });

  test('an ingredient that several recipes have twice is one item', () => {
    const recipes = [
      ['100 g butter, softened', '2 eggs', '50 g butter, melted'],
      ['20 g butter, melted', '1 lemon'],
      ['30 g butter, softened', '3 eggs'],
    ].map((lines) => listOf(lines, { ranked: false }));
    const butters = align(recipes).items.filter(({ name }) => name === 'butter');
    expect(butters.map(({ allLines }) => allLines.map(({ list, repeated }) => (repeated ? 'again' : list)))).toEqual([
      [0, 'again', 1, 2],
    ]);
  });

  test('every line is in one item, which has one line of a list at most', () => {
    const name = fc.constantFrom('Larch', 'larch', 'Rowan', 'Rowan tree', 'Silver birch', 'Birch', 'Silverr birch');
    fc.assert(
      fc.property(fc.array(fc.array(name, { maxLength: 5 }), { maxLength: 6 }), (names) => {
        const { items } = align(names.map((each) => listOf(each)));
        const places = items.flatMap(({ allLines }) => allLines.map(({ list, line }) => `${list} ${line}`));
        expect(places.sort()).toEqual(names.flatMap((each, list) => each.map((_, line) => `${list} ${line}`)));
        for (const { allLines } of items) expect(new Set(allLines.map(({ list }) => list)).size).toBe(allLines.length);
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

test("two lists merge by Compare's pairs", () => {
  const name = fc.constantFrom('Portal', 'Portal 2', 'Halo', 'Halo: Reach', 'Halo Wars', 'The Sims', 'Sims', 'Tetris');
  const list = fc.uniqueArray(name, { minLength: 1 }).map((names) => listOf(names));
  fc.assert(
    fc.property(list, list, (a, b) => {
      const joined = mergeLists([a, b]).filter(({ lines }) => !lines.includes(null));
      expect(joined.map(({ lines }) => lines).sort()).toEqual(
        diffLists(a, b).shared.map((pair) => [pair.a.line, pair.b.line]),
      );
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('a name that opens the names of several items is a series, and hides in none of them', () => {
  const lists = [
    listOf(['The Saga of Orla', 'Tetris', 'Myst']),
    listOf(['The Saga of Orla: A Key to the Deep', 'Portal', 'Doom']),
    listOf(['The Saga of Orla: Winter Crown', 'Okami', 'Rez']),
  ];
  const [first, second] = lists;
  expect(mergeLists([first, second])[0].lines).toEqual([0, 0]);
  expect(mergeLists(lists).filter(({ name }) => name.includes('Orla'))).toHaveLength(3);
});

test('near-identical names that stayed apart are offered, but not sequels, nor two that one list has', () => {
  const lists = [
    listOf(['Stronghold', 'Portal', 'Tetris', 'Myst', 'Okami', 'Rez', 'Rez Infinite']),
    listOf(['Stronghold Crusader', 'Portal 2', 'Tetris', 'Myst', 'Okami']),
  ];
  expect(alignLists(lists).nearMisses.map(({ a, b }) => [a.name, b.name])).toEqual([
    ['Stronghold', 'Stronghold Crusader'],
  ]);
});

test('more lists than the library takes merge, and each item still has a place for every list', () => {
  const lists = Array.from({ length: 300 }, (_, at) => listOf([`Model ${at}`, 'Larch']));
  const [top] = mergeLists(lists);
  expect(top).toMatchObject({ name: 'Larch', mentions: 300, lines: lists.map(() => 1) });
});

test('a doubtful join is reported once, however many lists write it, until it is confirmed', () => {
  const [a, b] = doubtfulItems().map((items) => listOf(items));
  const doubts = (lists) => mergeLists(lists).flatMap(({ doubtfulJoins }) => doubtfulJoins);
  const [doubt, ...more] = doubts([a, b, { ...b, id: 'again' }]);
  expect(more).toEqual([]);
  const [line, other] = [a.lines[doubt.a.line], b.lines[doubt.b.line]].map(({ elements }) => elements.join(' '));
  expect(doubts([{ ...a, corrections: [about(line, 'again', other, true)] }, b, { ...b, id: 'again' }])).toEqual([]);
});
