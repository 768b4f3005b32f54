import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishedLines, mergeBatch } from '../../../src/content/collect/merge.ts';

const NOTHING = { lines: [], shown: [], gaps: [], ranksRestart: false };
const linesOf = (letters) => [...letters].map((letter) => ({ elements: [letter] }));
const view = (letters, more = {}) => ({ lines: linesOf(letters), ...more });
const page = (letters) => view(letters, { isNewPage: true });
const rows = (...all) => ({ lines: all.map((elements) => ({ elements })), isNewPage: true });
const ranked = (letters, ranks) => ({
  lines: linesOf(letters).map((line, at) => ({ ...line, rank: ranks[at] })),
  isNewPage: true,
});
const merged = (...batches) => finishedLines(batches.reduce(mergeBatch, NOTHING), Infinity);
const fieldsOf = (...batches) => merged(...batches).map(({ elements }) => elements);
const textOf = (...batches) => fieldsOf(...batches).join('');

test.each([
  ['a list that grows', [view('abc'), view('abcde'), view('abcdefg')], 'abcdefg'],
  ['a window that slides down and back', [view('abcd'), view('cdef'), view('fghi'), view('bcde')], 'abcdefghi'],
  ['a window that slides up', [view('fghi'), view('defg'), view('abcd')], 'abcdefghi'],
  ['a jump upwards', [view('ghi'), view('abc', { isAbove: true })], 'abcghi'],
  [
    'a gap that is filled later',
    [view('abc'), view('jkl'), view('efg', { isAbove: true }), view('cde'), view('fghijk')],
    'abcdefghijkl',
  ],
  ['a line put in between', [view('abde'), view('abcde')], 'abcde'],
  ['a loading row that gives way', [view('abc…'), view('abcdef…'), view('abcdefgh')], 'abcdefgh'],
  ['two pinned lines, with paging that keeps the address', [view('XYabc'), view('XYdef')], 'XYabcdef'],
  ['pages', [page('abc'), page('def'), page('g')], 'abcdefg'],
  ['pages that shift by a line', [page('abc'), page('cde')], 'abcde'],
  ['a page seen again', [page('abc'), page('def'), page('abc')], 'abcdef'],
  ['a last page filled up from the first', [page('abc'), page('def'), page('gab')], 'abcdefg'],
  ['lines pinned to every page', [page('XabcY'), page('XdefY')], 'XabcYdef'],
  ['a pinned line, with paging that keeps the address', [view('Xabc'), view('Xdef'), view('Xghi')], 'Xabcdefghi'],
  ['lines repeated within a page', [page('abab'), page('cdcc')], 'ababcdcc'],
  ['a line repeated as the list grows', [view('abc'), view('abcad')], 'abcad'],
  ['a chorus further down a virtualised list', [view('abcd'), view('cdef'), view('efab'), view('abgh')], 'abcdefabgh'],
])('%s', (_, batches, expected) => {
  expect(textOf(...batches)).toBe(expected);
});

test('any scrolling by less than a window gives the stretch that was seen, in order', () => {
  const all = Array.from({ length: 200 }, (_, at) => ({ elements: [`Item ${at}`] }));
  const steps = fc.array(fc.integer({ min: -7, max: 7 }), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (moves) => {
      const starts = [100];
      for (const move of moves) starts.push(starts.at(-1) + move);
      const batches = starts.map((start) => ({ lines: all.slice(start, start + 8) }));
      expect(merged(...batches)).toEqual(all.slice(Math.min(...starts), Math.max(...starts) + 8));
    }),
    { seed: 3 },
  );
});

test('numbers that restart on each page run through; the numbers of a real ranking stay, ties included', () => {
  const ranks = (...batches) => merged(...batches).map(({ rank }) => rank);
  expect(ranks(ranked('abc', [1, 2, 3]), ranked('de', [1, 2]))).toEqual([1, 2, 3, 4, 5]);
  expect(ranks(ranked('abc', [3, 2, 1]), ranked('def', [3, 2, 1]))).toEqual([6, 5, 4, 3, 2, 1]);
  expect(ranks(ranked('abc', [11, 12, 12]), ranked('de', [14, 15]))).toEqual([11, 12, 12, 14, 15]);
  expect(ranks(ranked('abc', [5, 4, 4]), ranked('de', [2, 1]))).toEqual([5, 4, 4, 2, 1]);
});

test('a count that changes in a line updates the line', () => {
  const feed = (likes) => ({ ...rows(['Larch', '3 likes'], ['Rowan', likes], ['Alder', '9 likes']), isNewPage: false });
  expect(fieldsOf(feed('4 likes'), feed('5 likes')).map(String)).toEqual([
    'Larch,3 likes',
    'Rowan,5 likes',
    'Alder,9 likes',
  ]);
});

test('lines with one text and different links are different, unless the whole page comes round again', () => {
  const linked = (letters, token) => ({
    lines: linesOf(letters).map((line) => ({ ...line, href: `https://a.test/${line.elements}?${token}` })),
    isNewPage: true,
  });
  expect(textOf(linked('abc', 1), linked('dae', 2), linked('abc', 3))).toBe('abcdae');
});

test('fields keep their column when a page lacks one or brings a new one', () => {
  expect(
    fieldsOf(
      rows(['Kettle', 'Boils water fast', '$30'], ['Toaster', 'Browns the bread', '$25']),
      rows(['Whisk', '$4'], ['Ladle', '$6']),
      rows(['Sieve', '4.5', 'Sifts fine flour', '$8'], ['Pan', '3.9', 'Fries two eggs', '$19']),
    ).slice(1, 5),
  ).toEqual([
    ['Toaster', 'Browns the bread', '$25', ''],
    ['Whisk', '', '$4', ''],
    ['Ladle', '', '$6', ''],
    ['Sieve', 'Sifts fine flour', '$8', '4.5'],
  ]);
});

test('columns with a header line up by name', () => {
  const gathered = [
    { ...rows(['Lyon', 'France']), columns: ['City', 'Country'] },
    { ...rows(['Italy', 'Po', 'Turin']), columns: ['Country', 'River', 'City'] },
  ].reduce(mergeBatch, NOTHING);
  expect(gathered.columns).toEqual(['City', 'Country', 'River']);
  expect(finishedLines(gathered, 2).map(({ elements }) => elements)).toEqual([
    ['Lyon', 'France', ''],
    ['Turin', 'Italy', 'Po'],
  ]);
});
