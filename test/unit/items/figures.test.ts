import { expect, test } from 'vitest';
import { readColumns, readItems } from '../../../src/items/index.ts';
import type { WebList } from '../../../src/list/model.ts';
import { listOf } from '../similarity/lists.ts';

const itemOf = (cells: string[], details: Partial<WebList> = {}) =>
  readItems(listOf([['Aster mug', ...cells]], details))[0];

test.each([
  [['Was $19.99', '$12.99'], 12.99, 'USD'],
  [['$19.99', '$12.99'], 12.99, 'USD'],
  [['Regular price £20.00 Sale price £15.00'], 15, 'GBP'],
  [['Regular price $20.00', 'Sale price $0.00'], 20, 'USD'],
  [['Save $5', '$20'], 20, 'USD'],
  [['$5 off', '$20'], 20, 'USD'],
  [['$20', '$80', '$100'], 80, 'USD'],
  [['$8 Save $2'], 8, 'USD'],
  [['£11.95', '+ £3.99 postage'], 11.95, 'GBP'],
  [['$12.95 Free shipping'], 12.95, 'USD'],
  [['Free shipping over $35', '$49'], 49, 'USD'],
  [['$40/mo with financing', '$120'], 120, 'USD'],
  [['$10 per month'], 10, 'USD'],
  [['$10 - $20'], 10, 'USD'],
  [['From $1,208.50'], 1208.5, 'USD'],
  [['List Price: $18.99'], 18.99, 'USD'],
  [['1.208,50 €'], 1208.5, 'EUR'],
  [['UVP 99,- €', '79,- €', '3,95 €/kg'], 79, 'EUR'],
  [['de R$ 199,90 por R$ 149,90', '3x de R$ 49,97'], 149.9, 'BRL'],
  [['1 299 zł'], 1299, 'PLN'],
  [['CA$3.90'], 3.9, 'CAD'],
  [['$24.00 AUD'], 24, 'AUD'],
  [['CAD 263.59', 'List CAD 277.48'], 263.59, 'CAD'],
  [['Rs. 1,20,800'], 120_800, 'INR'],
  [['1,980円'], 1980, 'JPY'],
])('of %j one pays %d %s', (cells, value, currency) => {
  expect(itemOf(cells)?.price).toEqual({ value, currency });
});

test.each([['AMD 7600'], ['TOP 10'], ['Save $5'], ['12.99']])('"%s" is no price', (cell) => {
  expect(itemOf([cell])?.price).toBeUndefined();
});

test('a sign that several countries use is that of the site’s', () => {
  expect(itemOf(['$20'], { link: 'https://shop.example.ca/' })?.price?.currency).toBe('CAD');
  expect(itemOf(['20 kr'], { link: 'https://shop.example.se/' })?.price?.currency).toBe('SEK');
  expect(itemOf(['20 kr'])?.price).toEqual({ value: 20 });
});

test('a struck price is not the one to pay, even if it is lower', () => {
  expect(itemOf(['$10', '$12'], { hints: [{}, { cue: 'struck' }] })?.price?.value).toBe(12);
});

test('a header makes bare numbers prices, in its currency', () => {
  const columns = ['Item', 'List price', 'Price (€)'];
  expect(itemOf(['15', '12,50'], { columns })?.price).toEqual({ value: 12.5, currency: 'EUR' });
});

test('the user chooses which column is the price, or that one is not', () => {
  expect(itemOf(['$10', '$12'], { hints: [{}, {}, { role: 'price' }] })?.price?.value).toBe(12);
  expect(itemOf(['$10'], { hints: [{}, { role: 'other' }] })?.price).toBeUndefined();
});

test('a price may follow the name in its cell, but one within a name is none', () => {
  expect(
    readItems(listOf(['Aster mug $12.99', 'Borel jug – 8,50 €', 'Corvo bowl R$ 21,00', 'The $100 Startup'])),
  ).toEqual([
    { name: 'Aster mug', price: { value: 12.99, currency: 'USD' } },
    { name: 'Borel jug', price: { value: 8.5, currency: 'EUR' } },
    { name: 'Corvo bowl', price: { value: 21, currency: 'BRL' } },
    { name: 'The $100 Startup' },
  ]);
});

test.each([
  ['4.5/5', 4.5],
  ['4,5 von 5 Sternen', 4.5],
  ['Rated 4 out of 5', 4],
  ['★★★★☆', 4],
  ['★ 4.8 (120)', 4.8],
  ['4.35 avg rating — 9,993 ratings', 4.35],
  ['Rating: 86%', 86],
  ['9.3', 9.3],
  ['12 ratings', undefined],
  ['3/10/2024', undefined],
])('"%s" rates an item %d', (cell, rating) => {
  expect(itemOf([cell])?.rating).toBe(rating);
});

test.each([[['Heat', '1995']], [['Heat (1995)']], [['Heat, 1995']], [['Heat (Michael Mann, 1995)']]])(
  '%j is of 1995',
  (row) => {
    expect(readItems(listOf([row]))).toEqual([{ name: 'Heat', year: 1995 }]);
  },
);

test('columns take their roles from their content, and labels from what the lines repeat', () => {
  const rows = [
    ['Ridge Two', '2021', 'Was $300', '$250', '4.5', 'Pros', 'Light', 'SKU: A1'],
    ['Fell Base', '2019', '', '$410', '3.9', 'Pros', 'Roomy', 'SKU: B7'],
  ];
  expect(readColumns(listOf(rows))).toEqual([
    { role: 'name' },
    { role: 'year' },
    { role: 'other' },
    { role: 'price' },
    { role: 'rating' },
    { role: 'other' },
    { role: 'other', label: 'Pros' },
    { role: 'other', label: 'SKU' },
  ]);
});

test('a header wins over content, and the user over both', () => {
  const list = listOf([['Heat', '1995', '2001', '7']], { columns: ['Title', 'Seen', 'Year Published', 'Note'] });
  const rolesOf = (hints: WebList['hints']) => readColumns({ ...list, hints }).map(({ role }) => role);
  expect(rolesOf([])).toEqual(['name', 'other', 'year', 'rating']);
  expect(rolesOf([{}, { role: 'year' }, {}, { role: 'amount' }])).toEqual(['name', 'year', 'other', 'amount']);
});
