import { expect, test } from 'vitest';
import { readItems } from '../../../src/items/index.ts';
import type { WebList } from '../../../src/list/model.ts';
import { compare } from '../../../src/similarity/compare.ts';
import cases from '../../fixtures/item-cases.json';
import { listOf, pairsOf } from '../similarity/lists.ts';

const namesOf = (rows: (string | string[])[], details: Partial<WebList> = {}): string[] =>
  readItems(listOf(rows, details)).map(({ name }) => name);

test.each(cases)('$name', ({ lines, items }) => {
  expect(readItems(listOf(lines))).toMatchObject(items);
});

test.each([
  [['Crouching Tiger, Hidden Dragon', 'The Good, the Bad and the Ugly', 'Heat', 'Alien', 'Jaws']],
  [['I, Claudius', 'Me, Myself & Irene', 'Rome', 'Up', 'Ran']],
  [['12 Oak Street', '480 Elm Road', '7 Mill Lane']],
  [['Mad Max: Fury Road', 'Alien: Covenant', 'Heat', 'The Best of Youth']],
  [['Episode 1: Pilot', 'Episode 2: Low Tide', 'Episode 3: Ember']],
  [['3 Idiots', '10 things I hate about you', 'Amélie', 'Heat']],
])('these are whole names: %j', (names) => {
  expect(namesOf(names)).toEqual(names);
});

test.each([
  [
    ['Lyon, France', 'Porto, Portugal', 'Graz, Austria'],
    ['Lyon', 'Porto', 'Graz'],
  ],
  [
    ['Girl, Interrupted (1999)', 'Monsters, Inc. (2001)', 'Heat (1995)'],
    ['Girl, Interrupted', 'Monsters, Inc', 'Heat'],
  ],
  [
    ['221 Baker St, London', '1600 Maple Ave, Dover'],
    ['221 Baker St', '1600 Maple Ave'],
  ],
  [
    ['Larch: Best for Teams', 'Rowan', 'Alder'],
    ['Larch', 'Rowan', 'Alder'],
  ],
  [
    ['Larch: Calm Planning', 'Rowan Pro: Built for Speed', 'Alder: Cheap and Cheerful'],
    ['Larch', 'Rowan Pro', 'Alder'],
  ],
  [
    ['Best Overall: Ridge Two', 'Most Spacious: Fell Base', 'Premium Pick: Moor Solo', 'Best Value: Dale Lite'],
    ['Ridge Two', 'Fell Base', 'Moor Solo', 'Dale Lite'],
  ],
  [
    ['Best Buy: Best for Returns', 'Corner Shop: Best for Advice'],
    ['Best Buy', 'Corner Shop'],
  ],
  [
    [
      ['Best Overall', 'Ridge Two'],
      ['Best for Families', 'Fell Base'],
      ['Lightest', 'Dale Lite'],
    ],
    ['Ridge Two', 'Fell Base', 'Dale Lite'],
  ],
  [
    [
      ['Sono', 'WH-100'],
      ['Sono', 'MDR 7'],
      ['Klang', 'HD 600'],
      ['Klang', 'Momentum 4'],
    ],
    ['Sono WH-100', 'Sono MDR 7', 'Klang HD 600', 'Klang Momentum 4'],
  ],
  [
    [
      ['Heat', 'PG-13'],
      ['Alien', 'TV-14'],
      ['Jaws', 'NC-17'],
    ],
    ['Heat', 'Alien', 'Jaws'],
  ],
])('%j are named %j', (rows, names) => {
  expect(namesOf(rows)).toEqual(names);
});

test('headers join a brand and its model, and say the brand once', () => {
  const rows = [
    ['Trail', 'Larch', '90'],
    ['Rowan Road', 'Rowan', '120'],
  ];
  expect(namesOf(rows, { columns: ['Model', 'Brand', 'Price'] })).toEqual(['Larch Trail', 'Rowan Road']);
});

test('under a header, the track is the name and a comma is part of it', () => {
  const rows = [
    ['Mira Vale', 'Hello, Harbour'],
    ['Tom Ashby', 'Goodbye, Ferry'],
  ];
  expect(namesOf(rows, { columns: ['artistName', 'trackName'] })).toEqual(['Hello, Harbour', 'Goodbye, Ferry']);
});

test('a heading is the name, even beside text that is more like one', () => {
  const rows = [
    ['Semi-open, Circumaural', 'K 240'],
    ['Closed, Supra-aural', 'HD 25'],
    ['Open Back', '990'],
  ];
  expect(namesOf(rows, { hints: [{}, { cue: 'heading' }] })).toEqual(['K 240', 'HD 25', '990']);
});

test('a linked title is the name, even if a code after it is a heading', () => {
  const rows = [
    ['Keyed Cable Lock', '8109D'],
    ['Steel U-Lock', '8170D'],
    ['Folding Lock', '8335D'],
  ];
  expect(namesOf(rows, { hints: [{ cue: 'link' }, { cue: 'heading' }] })).toEqual(rows.map(([name]) => name));
});

test('a shop’s title goes on until it says which item it is, and keeps its numbers', () => {
  const names = [
    'Hoodie - Forest Green',
    '6ft (1.8m) Cable Lock',
    'Wide Oak Shelf (80 cm) With Hooks',
    'Olive Oil 500 ml',
    'Tee, 2 Pack',
  ];
  expect(
    namesOf(
      names.map((name) => [name, '$20']),
      { hints: [{ cue: 'link' }] },
    ),
  ).toEqual(names);
});

const BOOKS = [
  ['Austen', 'Emma'],
  ['Woolf', 'Orlando'],
  ['Eliot', 'Romola'],
];

test('the user’s roles win over headers and cues', () => {
  const columns = ['Name', 'Other'];
  expect(namesOf(BOOKS, { columns, hints: [{ cue: 'heading' }, { role: 'name' }] })).toEqual([
    'Emma',
    'Orlando',
    'Romola',
  ]);
  expect(namesOf(BOOKS, { columns, hints: [{ role: 'other' }] })).toEqual(['Emma', 'Orlando', 'Romola']);
  expect(namesOf(BOOKS, { hints: [{ role: 'name' }, { role: 'name' }] })[0]).toBe('Austen Emma');
});

test('the user’s choice of name changes which lines pair', () => {
  const words = listOf(['Austen', 'Woolf', 'Eliot', 'Emma', 'Orlando', 'Romola']);
  const partnersBy = (hints: WebList['hints']) => pairsOf(compare(listOf(BOOKS, { hints }), words)).map(([, b]) => b);
  expect(partnersBy([{ role: 'name' }])).toEqual([0, 1, 2]);
  expect(partnersBy([{}, { role: 'name' }])).toEqual([3, 4, 5]);
});
