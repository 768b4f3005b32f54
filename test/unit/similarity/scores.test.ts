import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, createIndex } from '../../../src/similarity/index.ts';
import vectors from '../../fixtures/thesis-vectors.json';
import { anyList, listOf, SEED } from './lists.ts';

const NOVELS = ['Dune', 'Solaris', 'Kindred', 'Ubik', 'Hyperion', 'Neuromancer', 'Foundation', 'Contact'];
const BIRDS = ['Wren', 'Heron', 'Kestrel', 'Puffin', 'Curlew', 'Magpie', 'Osprey', 'Dipper'];

describe('any two lists', () => {
  test('score from 0 to 1, in parts that add up, with lines paired one to one', () => {
    const holds = (a, b) => {
      const { score, pageScore, listScore, titleScore, parts, pairs } = compare(a, b);
      for (const value of [score, pageScore ?? 0, listScore, titleScore, ...pairs.map((pair) => pair.score)]) {
        expect(value).toBeGreaterThanOrEqual(0);
        expect(value).toBeLessThanOrEqual(1);
      }
      expect(parts.page + parts.title + parts.lines).toBeCloseTo(score, 10);
      expect(score).toBeCloseTo(pageScore === null ? listScore : 0.3 * pageScore + 0.7 * listScore, 10);
      expect(new Set(pairs.map((pair) => pair.a)).size).toBe(pairs.length);
      expect(new Set(pairs.map((pair) => pair.b)).size).toBe(pairs.length);
    };
    fc.assert(fc.property(anyList, anyList, holds), SEED);
  });

  test('have one score in either order, with statistics or without', () => {
    const holds = (a, b) => {
      const { statistics } = createIndex([a, b, a, a].map((list) => ({ ...list, id: '' })));
      expect(compare(b, a).score).toBe(compare(a, b).score);
      expect(compare(b, a, { statistics }).score).toBe(compare(a, b, { statistics }).score);
    };
    fc.assert(fc.property(anyList, anyList, holds), SEED);
  });

  test('score the same whatever the order of their lines', () => {
    const shuffled = anyList.chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list.lines, { minLength: list.lines.length })),
    );
    fc.assert(
      fc.property(shuffled, anyList, ([a, lines], b) => compare({ ...a, lines }, b).score === compare(a, b).score),
      SEED,
    );
  });
});

test('any list scores 1 against itself, and is the same', () => {
  const holds = (list) => {
    expect(compare(list, structuredClone(list))).toMatchObject({ score: 1, similar: true, relation: 'same' });
  };
  fc.assert(fc.property(anyList, holds), SEED);
});

test('novels against a cake score near 0, where the thesis gives over a half', () => {
  const { novels, cake } = vectors.lists;
  expect(compare(novels, cake).score).toBeLessThan(0.02);
  expect(compare(novels, cake)).toMatchObject({ similar: false, relation: 'unrelated', pairs: [] });
  expect(compare(novels, cake, { profile: 'thesis' }).score).toBeGreaterThan(0.5);
});

test.each([
  ['same', NOVELS, NOVELS.toReversed()],
  ['contains', NOVELS, NOVELS.slice(0, 3)],
  ['containedIn', NOVELS.slice(0, 3), NOVELS],
  ['overlaps', NOVELS.slice(0, 6), [...NOVELS.slice(3), 'Anathem']],
  ['unrelated', NOVELS, [...BIRDS, 'Dune']],
  ['unrelated', NOVELS, []],
])('the relation is %s', (relation, a, b) => {
  expect(compare(listOf(a), listOf(b)).relation).toBe(relation);
});

test('a sublist scores as high as the list itself', () => {
  expect(compare(listOf(NOVELS.slice(0, 3)), listOf(NOVELS)).score).toBe(1);
});

test('two pages on one topic are related without a shared item', () => {
  const a = listOf(NOVELS.slice(0, 4), {
    link: 'https://a.example/space-opera',
    pageTitle: 'The 10 best space opera novels',
  });
  const b = listOf(NOVELS.slice(4), {
    link: 'https://b.example/books/space-opera',
    pageTitle: 'Top space opera novels | B',
  });
  expect(compare(a, b).relation).toBe('sameTopic');
});

test('"best" and "top 10" are not a topic', () => {
  const a = listOf(NOVELS, {
    link: 'https://a.example/top-10-best-novels',
    pageTitle: 'Top 10 best novels of all time',
  });
  const b = listOf(BIRDS, { link: 'https://b.example/top-10-best-birds', pageTitle: 'Top 10 best birds of all time' });
  expect(compare(a, b).relation).toBe('unrelated');
});

test('a two-line list does not match every list that has one of its lines', () => {
  expect(compare(listOf(['Dune', 'Wren']), listOf(NOVELS))).toMatchObject({ similar: false, relation: 'unrelated' });
  expect(compare(listOf(['Dune']), listOf(NOVELS)).similar).toBe(false);
});

test('a stock heading relates nothing', () => {
  const [a, b] = [NOVELS, BIRDS].map((rows) => listOf(rows.slice(0, 2), { title: 'Contents' }));
  expect(compare(a, b)).toMatchObject({ titleScore: 1, similar: false, relation: 'unrelated' });
});

test.each([
  [
    'its name and section',
    (slug) => ({
      link: `https://daily.example/features/lists/${slug}`,
      pageTitle: `${slug} | Lists | The Daily Example Magazine`,
    }),
  ],
  [
    'one title for every page',
    (slug) => ({ link: `https://daily.example/view.php?list=${slug}`, pageTitle: 'Welcome home' }),
  ],
  ['one page for both', () => ({ link: 'https://daily.example/weekend', pageTitle: 'Weekend picks' })],
])('two lists of one site are not related by %s', (_, pageOf) => {
  const shared = { paragraph: 'We may earn a commission from links on this page.', title: 'Our picks' };
  const comparison = compare(
    listOf(NOVELS, { ...shared, ...pageOf('novels') }),
    listOf(BIRDS, { ...shared, ...pageOf('birds') }),
  );
  expect(comparison.relation).toBe('unrelated');
  expect(comparison.score).toBeLessThan(0.05);
});

test('a word that most of a collection has counts for little', () => {
  const lists = BIRDS.flatMap((bird) =>
    NOVELS.map((novel) => ({ id: bird + novel, ...listOf([], { pageTitle: `${bird}${novel} recipe` }) })),
  );
  const { statistics } = createIndex(lists);
  expect(compare(lists[0], lists[1]).pageScore).toBeCloseTo(0.5);
  expect(compare(lists[0], lists[1], { statistics }).pageScore).toBeLessThan(0.05);
});

test('the page weight and the threshold are obeyed', () => {
  const [a, b] = [listOf(NOVELS, { pageTitle: 'Novels' }), listOf(NOVELS, { pageTitle: 'Shelf' })];
  expect(compare(a, b, { pageWeight: 0.4 })).toMatchObject({ score: 0.6, similar: true });
  expect(compare(a, b, { pageWeight: 0.4, threshold: 0.61 })).toMatchObject({ similar: false, relation: 'same' });
});

test.each([
  [{ profile: 'fast' }, 'The option "profile" cannot be "fast". Use one of: default, thesis.'],
  [{ listMetric: 'dice' }, '"listMetric" cannot be "dice"'],
  [{ pageWeight: 30 }, '"pageWeight" cannot be "30". Use a number from 0 to 1.'],
  [{ threshold: Number.NaN }, '"threshold" cannot be "NaN"'],
  [{ dropNumbers: 'yes' }, '"dropNumbers" cannot be "yes"'],
  [{ synonyms: ['aubergine', 'eggplant'] }, 'Synonyms must be groups'],
  [{ statistics: {} }, 'not the statistics of an index'],
])('%j is refused', (options, message) => {
  expect(() => compare(listOf(NOVELS), listOf(BIRDS), options)).toThrow(message);
});

test.each([
  [undefined, 'list'],
  [{ title: 'No lines' }, 'link'],
  [{ ...listOf([]), lines: ['Dune'] }, 'lines.0.elements'],
  [listOf([['Dune', 1965]]), 'lines.0.elements'],
])('%j is not a list', (list, path) => {
  for (const profile of ['default', 'thesis'])
    expect(() => compare(listOf(NOVELS), list, { profile })).toThrow(`"${path}" is missing`);
});

describe('long lists on pages with nothing in common', () => {
  const nameOf = (number) => `${NOVELS[number % 8]} ${BIRDS[(number >> 3) % 8]} Q${number}X${number}`;
  const sharing = (shared, length) =>
    [0, length - shared].map((first, at) =>
      listOf(
        Array.from({ length }, (_, line) => nameOf(first + line)),
        { pageTitle: ['Holdings', 'Catalogue'][at] },
      ),
    );

  test.each([
    [4, 200, false],
    [10, 200, true],
    [30, 200, true],
    [10, 3000, false],
  ])('that share %i of %i items are similar: %s', (shared, length, similar) => {
    const comparison = compare(...sharing(shared, length));
    expect(comparison.pairs).toHaveLength(shared);
    expect(comparison.similar).toBe(similar);
  });
});
