import { expect, test, vi } from 'vitest';
import { readColumns } from '../../../src/items/read-columns.ts';
import { columnOrder } from '../../../src/library/parts/column-order.ts';

vi.mock('../../../src/ui/i18n.ts', () => ({ t: (key) => key }));

const CARDS = [
  ['Aster mug', 'Sale', 'Maker', 'Norvik', 'Blue', '$12.99'],
  ['Borel jug', '', 'Maker', 'Ostrava', 'Green', '$30.00'],
  ['Corvo bowl', '', 'Maker', 'Norvik', 'White', '$21.50'],
  ['Dalia plate', '', 'Maker', 'Palma', 'White', '$9.00'],
  ['Elba cup', 'New', 'Maker', 'Ostrava', 'Blue', '$7.25'],
];

function orderOf(rows, columns?) {
  const list = {
    link: '',
    pageTitle: '',
    paragraph: '',
    title: '',
    columns,
    lines: rows.map((elements) => ({ elements })),
  };
  return columnOrder(list, readColumns(list));
}

test("a card's price comes beside its name, and its badge and label last", () => {
  expect(orderOf(CARDS)).toEqual([0, 5, 3, 4, 1, 2]);
});

test('a table with headers, or with few columns, keeps its order', () => {
  expect(orderOf(CARDS, ['Name', 'Badge', 'Kind', 'Maker', 'Colour', 'Price'])).toEqual([0, 1, 2, 3, 4, 5]);
  expect(orderOf(CARDS.map((card) => [card[0], card[4], card[5]]))).toEqual([0, 1, 2]);
});
