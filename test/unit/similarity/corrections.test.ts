import { describe, expect, test } from 'vitest';
import { correctionOf } from '../../../src/list/corrections.ts';
import { relationOf } from '../../../src/similarity/comparison.ts';
import { NamedLines } from '../../../src/similarity/corrections/named-lines.ts';
import { compare, createIndex } from '../../../src/similarity/index.ts';
import { listOf, pairsOf } from './lists.ts';

const ruling = (a, lineA, b, lineB, same) =>
  correctionOf(new NamedLines(a).describe(lineA), new NamedLines(b).describe(lineB), same);

/** The pairs of `a` and `b`, where `a` keeps the correction. */
const pairsWith = (correction, a, b) => pairsOf(compare({ ...a, corrections: [correction] }, b));

const nursery = (price, first = 'Rowan') =>
  listOf([
    [first, price],
    ['Larch', '$20'],
    ['Alder', '$25'],
  ]);
const GUIDE = listOf(['Mountain ash', 'Larch']);
const JOINED = [
  [0, 0],
  [1, 1],
];

describe('a correction', () => {
  const join = ruling(nursery('$12'), 0, GUIDE, 0, true);

  test('holds while the name does, whatever else changes in the line', () => {
    expect(pairsWith(join, nursery('$15'), GUIDE)).toEqual(JOINED);
    expect(pairsWith(join, nursery('$15', 'ROWAN'), GUIDE)).toEqual(JOINED);
    expect(pairsWith(join, nursery('$12', 'Hazel'), GUIDE)).toEqual([[1, 1]]);
  });

  test('outlives a change in how names are read, with or without a change to the line', () => {
    const misread = { ...join, line: 'Rowan Bare root $12', name: 'Bare root' };
    const shop = (price) =>
      listOf(
        ['Rowan', 'Larch', 'Alder'].map((name) => [name, 'Bare root', price]),
        { hints: [{ role: 'name' }] },
      );
    expect(pairsWith(misread, shop('$12'), GUIDE)).toEqual(JOINED);
    expect(pairsWith(misread, shop('$15'), GUIDE)).toEqual(JOINED);
  });

  test('does not pass to a sequel whose number the old line had in another column', () => {
    const old = { line: 'Toy Story 3', name: 'Toy Story', other: 'Larch', otherName: 'Larch', same: true };
    expect(pairsWith(old, listOf([['Toy Story 3', 'Pixar']]), GUIDE)).toEqual([]);
  });

  test('of release 1.0 holds by its text, and by the name that an earlier version gives that text', () => {
    const old = { line: 'Rowan $12', other: 'Mountain ash', same: true };
    const versions = [{ title: '', lines: nursery('$12').lines, savedAt: '2026-01-01' }];
    expect(pairsWith(old, nursery('$12'), GUIDE)).toEqual(JOINED);
    expect(pairsWith(old, { ...nursery('$15'), versions }, GUIDE)).toEqual(JOINED);
  });

  test('about a page holds there, saved or not, and nowhere else', () => {
    const tied = { ...join, otherPage: 'https://trees.example/guide' };
    const at = (link, id?) => pairsWith(tied, nursery('$12'), { ...GUIDE, link, id });
    expect(at('https://trees.example/guide?utm_source=mail')).toEqual(JOINED);
    expect(at('https://trees.example/guide', 'saved')).toEqual(JOINED);
    expect(at('https://trees.example/other')).toEqual([[1, 1]]);
  });
});

describe('Unpair spares a twin', () => {
  test('of the same text', () => {
    const recipe = listOf(['butter', 'flour', 'butter']);
    expect(pairsWith(ruling(recipe, 2, recipe, 2, false), recipe, recipe)).toEqual(JOINED);
  });

  test('and the twin does not step in', () => {
    const [a, b] = [listOf(['butter', 'butter', 'flour']), listOf(['butter', 'flour'])];
    expect(pairsWith(ruling(a, 0, b, 0, false), a, b)).toEqual([[2, 1]]);
  });

  test('of the same name, also after both lines have changed', () => {
    const films = (price) =>
      listOf(
        [
          ['Dune', 'David Lynch', price],
          ['Dune', 'Denis Villeneuve', price],
        ],
        { hints: [{ role: 'name' }] },
      );
    const parted = ruling(films('$5'), 1, films('$5'), 1, false);
    expect(pairsWith(parted, films('$5'), films('$5'))).toEqual([[0, 0]]);
    expect(pairsWith(parted, films('$7'), films('$7'))).toEqual([[0, 0]]);
  });
});

describe('a correction that holds always', () => {
  const corrections = [ruling(nursery('$12'), 0, GUIDE, 0, true)];

  test('holds between any two lists, either way round', () => {
    const [a, b] = [listOf(['Hazel', 'mountain ash']), listOf(['Rowan', 'Birch'])];
    expect(pairsOf(compare(a, b, { corrections }))).toEqual([[1, 0]]);
    expect(pairsOf(compare(b, a, { corrections }))).toEqual([[0, 1]]);
  });

  test('takes no line from a partner of its own name', () => {
    expect(pairsOf(compare(listOf(['Rowan']), listOf(['Mountain ash', 'Rowan']), { corrections }))).toEqual([[0, 1]]);
  });

  test('gives way to one about the two lists', () => {
    const a = { ...listOf(['Larch']), corrections: [{ line: 'Larch', other: 'Larch', same: true, otherId: 'b' }] };
    const apart = { corrections: [{ line: 'Larch', other: 'Larch', same: false }] };
    expect(pairsOf(compare(a, listOf(['Larch'], { id: 'b' }), apart))).toEqual([[0, 0]]);
    expect(pairsOf(compare(a, listOf(['Larch'], { id: 'c' }), apart))).toEqual([]);
  });

  test('parts a film from its remake, and not from itself', () => {
    const [old, remake] = [listOf([['Dune', 'David Lynch']]), listOf([['Dune', 'Denis Villeneuve']])];
    const apart = { corrections: [ruling(old, 0, remake, 0, false)] };
    expect(pairsOf(compare(old, remake, apart))).toEqual([]);
    expect(pairsOf(compare(old, old, apart))).toEqual([[0, 0]]);
  });

  test('lets a search find a list that shares no word with the query', () => {
    const index = createIndex([listOf(['Mountain ash'], { id: 'guide' })], { corrections });
    expect(index.search(listOf(['Rowan']))).toMatchObject([{ id: 'guide', relation: 'same' }]);
  });

  test('is refused by name if it is none', () => {
    expect(() => compare(GUIDE, GUIDE, { corrections: [{ line: 'Rowan' }] })).toThrow('"corrections"');
  });
});

test('a doubtful pair never makes two lists the same', () => {
  const pair = { a: 0, b: 0, score: 0.6 };
  expect(relationOf([pair], 1, 1)).toBe('same');
  expect(relationOf([{ ...pair, doubtful: true }], 1, 1)).toBe('overlaps');
});
