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
  ['a jump upwards', [view('ghi'), view('abc', { side: 'above' })], 'abcghi'],
  [
    'a gap that is filled later',
    [view('abc'), view('jkl'), view('efg', { side: 'above' }), view('cde'), view('fghijk')],
    'abcdefghijkl',
  ],
  ['a line put in between', [view('abde'), view('abcde')], 'abcde'],
  ['a loading row that gives way', [view('abc…'), view('abcdef…'), view('abcdefgh')], 'abcdefgh'],
  ['a run of loading rows that gives way to fewer lines', [view('abc………'), view('abcde')], 'abcde'],
  ['loading rows that give way one by one', [view('abc……'), view('abcd…'), view('abcde')], 'abcde'],
  ['a loading row that goes away', [view('abc…'), view('abc', { isStill: true })], 'abc'],
  ['a window that loses its last row as it scrolls', [view('abcd'), view('abc')], 'abcd'],
  ['a feed that drops its oldest line', [view('bcde'), view('abcd', { isStill: true })], 'abcde'],
  ['pages in one place, with a step back', [view('abc'), view('def'), view('abc'), view('ghi')], 'abcdefghi'],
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

/** Each text is a line's fields, parted by commas, and then its link after an @. */
const shows = (texts, more = {}) => ({
  lines: texts.map((text) => text.split('@')).map(([fields, href]) => ({ elements: fields.split(','), href })),
  isLinedUp: true,
  ...more,
});
const AGAIN = { isNewPage: true };
const ONWARD = { isNewPage: true, isOnward: true };

test.each([
  ['every price changes', ['Larch,$3', 'Rowan,$4', 'Alder,$5'], ['Larch,$4', 'Rowan,$5', 'Alder,$6'], {}],
  ['prices change the order', ['Larch,$3', 'Rowan,$4', 'Alder,$5'], ['Alder,$1', 'Rowan,$2', 'Larch,$6'], {}],
  [
    'times change their words',
    ['Larch,just now', 'Rowan,59 minutes ago'],
    ['Larch,1 minute ago', 'Rowan,an hour ago'],
    AGAIN,
  ],
  [
    'the time is in the only field',
    ['Tree 1 fell 5 minutes ago', 'Tree 2 fell 1 hour ago'],
    ['Tree 1 fell 6 minutes ago', 'Tree 2 fell 2 hours ago'],
    {},
  ],
  [
    'names repeat',
    ['Ann,Hello,1 min', 'Ann,Hello,2 min', 'Bob,Bye,3 min', 'Cy,Hi,4 min'],
    ['Ann,Hello,5 min', 'Ann,Hello,6 min', 'Bob,Bye,7 min', 'Cy,Hi,8 min'],
    AGAIN,
  ],
  [
    'a linked row sells out',
    ['Larch,In stock@/1', 'Rowan,In stock@/2'],
    ['Larch,Sold out@/1', 'Rowan,Sold out@/2'],
    AGAIN,
  ],
])('each row stays one line, in its latest words, when %s', (_, before, after, how) => {
  const texts = fieldsOf(shows(before), shows(after, how)).map(String);
  expect(texts.sort()).toEqual(after.map((text) => text.replace(/@.*/, '')).sort());
});

test('a linked row that moves to the next page with a new price is kept once', () => {
  const pages = [shows(['Larch,$3@/1', 'Rowan,$4@/2']), shows(['Rowan,$9@/2', 'Alder,$5@/3'], ONWARD)];
  expect(fieldsOf(...pages).map(String)).toEqual(['Larch,$3', 'Rowan,$9', 'Alder,$5']);
});

test.each([
  ['other links', ['Larch,$3@/1', 'Rowan,$4@/2'], ['Larch,$5@/3', 'Rowan,$6@/4'], {}],
  ['other words', ['Smith,Leeds', 'Jones,York'], ['Smith,Bath', 'Jones,Hull'], {}],
  ['other neighbours', ['Rent,$300', 'Gas,$40', 'Tax,$9'], ['Food,$25', 'Rent,$310', 'Bus,$2'], {}],
  ['a link that many rows share', ['Ann,$1@/ann', 'Bob,$2@/bob', 'Bob,$3@/bob'], ['Cy,$4@/cy', 'Ann,$5@/ann'], ONWARD],
  ['next week’s figures', ['Monday,12°', 'Tuesday,14°'], ['Monday,9°', 'Tuesday,11°'], ONWARD],
  ['only a number to tell them', ['Song 1', 'Song 2', 'Song 3'], ['Song 4', 'Song 5', 'Song 6'], {}],
])('rows with equal names and %s stay apart', (_, before, after, how) => {
  const texts = [...before, ...after].map((text) => text.replace(/@.*/, ''));
  expect(fieldsOf(shows(before), shows(after, how)).map(String)).toEqual(texts);
});

test('lines keep their section once its subheading has scrolled out of the page', () => {
  const under = (letters, section) => linesOf(letters).map((line) => ({ ...line, section }));
  const batches = [{ lines: under('abc', 'Sauce') }, { lines: [...linesOf('bcd'), ...under('e', 'Crust')] }];
  expect(merged(...batches).map(({ section }) => section)).toEqual(['Sauce', 'Sauce', 'Sauce', 'Sauce', 'Crust']);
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
