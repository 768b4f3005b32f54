import { expect, test } from 'vitest';
import { lineSearch } from '../../../src/library/list/search-lines.ts';
import { parseSort, sortLines } from '../../../src/library/list/sort-lines.ts';

const linesOf = (texts) => texts.map((text) => ({ elements: [text] }));

function sorted(texts, role, isDescending = false) {
  return sortLines(linesOf(texts), { by: 0, isDescending }, [{ role }], 'en').map((index) => texts[index]);
}

test.each([
  ['price', ['$9.50', '$89', '$1,208.00']],
  ['price', ['9,50 €', '89 €', '1.208,00 €']],
  ['amount', ['½ cup', '1 cup', '1 1/2 cups']],
  ['rating', ['Rated 4.25', 'Rated 4.5', 'Rated 5']],
  ['other', ['-12', '-3', '950', '(12K)', '(1.2M)']],
  ['other', ['30 March 1999', 'Apr. 2, 1999', '1 de maio de 1999', 'January 2000']],
  ['other', ['2020-03-12', '2020-11-02', '2021-01-01']],
  ['name', ['1984', 'Apollo 8', 'apollo 11', 'Émile', '“Heroes”', 'Zazie']],
])('a column of role %s sorts as %j', (role, texts) => {
  expect(sorted(texts.toReversed(), role)).toEqual(texts);
  expect(sorted(texts, role, true)).toEqual(texts.toReversed());
});

test('words follow numbers and blanks come last, in either direction', () => {
  const texts = ['', 'Sold out', '$20', '—', '$3', '$100'];
  expect(sorted(texts, 'price')).toEqual(['$3', '$20', '$100', 'Sold out', '', '—']);
  expect(sorted(texts, 'price', true)).toEqual(['$100', '$20', '$3', 'Sold out', '', '—']);
});

test('tied ranks keep their saved order, and a line without one comes last', () => {
  const lines = [undefined, 1, 2, 2].map((rank) => ({ elements: [], rank }));
  expect(sortLines(lines, { by: 'rank', isDescending: true }, [], 'en')).toEqual([2, 3, 1, 0]);
});

test('an address sorts only by a column that the list has', () => {
  expect(parseSort('-2', 2)).toEqual({ by: 1, isDescending: true });
  expect(['3', '0', 'price'].map((field) => parseSort(field, 2))).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['BRU creme', [0]],
  ['rulee', []],
  ['楼梦', [1]],
  ['dessert', [0]],
  ['€', [0]],
])('a search for %j finds the lines %j', (query, indexes) => {
  const lines = [{ elements: ['Crème brûlée', '6 €'], section: 'Desserts' }, { elements: ['红楼梦'] }];
  expect(lineSearch(lines)(query)).toEqual(lines.map((_, at) => indexes.includes(at)));
});
