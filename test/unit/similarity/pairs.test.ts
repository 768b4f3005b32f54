import { describe, expect, test } from 'vitest';
import { itemNames } from '../../../src/items/read-items.ts';
import { compare } from '../../../src/similarity/compare.ts';
import cases from '../../fixtures/matching-cases.json';
import kinds from '../../fixtures/matching-kinds.json';
import { listOf, pairsOf } from './lists.ts';

const paired = (a, b, options) => pairsOf(compare(listOf(a), listOf(b), options));

test.each([...cases, ...kinds])('$name', ({ a, b, pairs }) => {
  expect(paired(a, b)).toEqual(pairs);
});

describe('links', () => {
  const line = (text, href) => ({ elements: [text], href });

  test('an equal link pairs two names, whatever tracks the click', () => {
    const a = [
      line('Cidade de Deus', 'https://www.films.example/t/17/?utm_source=x'),
      line('Pixote', 'https://films.example/t/4'),
    ];
    const b = [line('Bacurau', 'https://films.example/t/9'), line('City of God', 'http://films.example/t/17')];
    expect(paired(a, b)).toEqual([[0, 1]]);
  });

  test('a link that several lines share pairs none', () => {
    const shop = 'https://shop.example/cart';
    expect(paired([line('Kettle', shop), line('Toaster', shop)], [line('Duvet', shop)])).toEqual([]);
  });

  test('links to two shops do not part one item', () => {
    expect(paired([line('Kettle', 'https://a.example/1')], [line('Kettle', 'https://b.example/2')])).toEqual([[0, 0]]);
  });

  test('a DOI in a link is the DOI in a text', () => {
    expect(paired([line('The paper', 'https://doi.org/10.1000/Ex.7')], ['Smith 2020, doi:10.1000/ex.7.'])).toEqual([
      [0, 0],
    ]);
  });
});

describe('synonyms', () => {
  test('pair phrases that share no word, in the plural too', () => {
    const [a, b] = [
      ['2 aubergines', '3 spring onions', '1 leek'],
      ['1 scallion', '1 eggplant'],
    ];
    const synonyms = [
      ['Aubergine', 'eggplant'],
      ['spring onion', 'scallion'],
    ];
    expect(paired(a, b)).toEqual([]);
    expect(paired(a, b, { synonyms })).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test('join groups that share a phrase, and ignore empty ones', () => {
    const synonyms = [['aipim', 'mandioca'], [], ['', ' '], ['macaxeira', 'mandioca']];
    expect(paired(['aipim'], ['macaxeira'], { synonyms })).toEqual([[0, 0]]);
  });
});

describe('corrections', () => {
  const [a, b] = [listOf([['Bombay', 'India'], 'Paris']), listOf(['Paris', 'Mumbai'])];
  const forced = { line: 'Bombay India', other: 'Mumbai', same: true };
  const forbidden = { line: 'Paris', other: 'Paris', same: false };

  test('force and forbid pairs from either list', () => {
    expect(pairsOf(compare(a, b))).toEqual([[1, 0]]);
    expect(pairsOf(compare({ ...a, corrections: [forced, forbidden] }, b))).toEqual([[0, 1]]);
    expect(pairsOf(compare(a, { ...b, corrections: [forced, forbidden] }))).toEqual([[0, 1]]);
  });

  test('about one list leave the others alone', () => {
    const corrected = { ...a, corrections: [{ ...forbidden, otherId: 'texas' }] };
    expect(pairsOf(compare(corrected, { ...b, id: 'texas' }))).toEqual([]);
    expect(pairsOf(compare({ ...b, id: 'france' }, corrected))).toEqual([[0, 1]]);
  });

  test('that conflict leave the lines apart', () => {
    const comparison = compare({ ...a, corrections: [forced] }, { ...b, corrections: [{ ...forced, same: false }] });
    expect(pairsOf(comparison)).toEqual([[1, 0]]);
  });

  test('free a line for its next best partner', () => {
    const corrected = listOf(['Paris'], { corrections: [forbidden] });
    expect(pairsOf(compare(corrected, listOf(['Paris', 'Paris, France'])))).toEqual([[0, 1]]);
  });
});

test('thousands of lines that differ only by a number each find their own', () => {
  const numbers = Array.from({ length: 3000 }, (_, place) => place + 1);
  const a = numbers.map((number) => [`Voyager ${number}`, 'probe']);
  const b = numbers.map((number) => `VOYAGER ${number + 1000} (retired)`);
  expect(paired(a, b)).toEqual(numbers.slice(0, 2000).map((number) => [number + 999, number - 1]));
});

test.each([
  [
    ['1. Dune (1965)', '2. Catch-22 – Joseph Heller', '3. 1984', '4. Mamma Mia!'],
    ['Dune', 'Catch-22', '1984', 'Mamma Mia!'],
  ],
  [
    ['2 cups plain flour', '3 large carrots, grated', '200 g de açúcar'],
    ['plain flour', 'carrots', 'açúcar'],
  ],
  [
    [
      ['1', 'PE', 'Peru', '34'],
      ['2', 'CL', 'Chile', '19'],
    ],
    ['Peru', 'Chile'],
  ],
  [
    ['Best overall: Breville Bambino', 'Best value: Gaggia Classic'],
    ['Breville Bambino', 'Gaggia Classic'],
  ],
  [
    ['Mad Max: Fury Road', 'Celeste: a hard climb with a kind heart'],
    ['Mad Max: Fury Road', 'Celeste'],
  ],
  [
    ['Joinville 569.645', 'Blumenau 343.745'],
    ['Joinville', 'Blumenau'],
  ],
  [
    ['1. 红楼梦（曹雪芹）', '🍎', []],
    ['红楼梦', '🍎', ''],
  ],
  [
    ['2. Hyperion by Dan Simmons (1989)', '1. Stand by Me by Ben King (1961)', 'Kindred by Octavia E. Butler'],
    ['Hyperion', 'Stand by Me', 'Kindred'],
  ],
  [
    ['Stand by Me', 'Umbrella ft. Jay-Z', 'Н. В. Гоголь — «Нос»'],
    ['Stand by Me', 'Umbrella', 'Нос'],
  ],
  [
    ['Acme Tools, Inc. v. Reed', 'Hale v. Orr, Warden'],
    ['Acme Tools, Inc. v. Reed', 'Hale v. Orr'],
  ],
])('the names in %j are %j', (rows, names) => {
  expect(itemNames(listOf(rows))).toEqual(names);
});

test('a header that says which column is the name is believed', () => {
  const list = listOf(
    [
      ['Austen', 'Emma'],
      ['Woolf', 'Orlando'],
    ],
    { columns: ['Author', 'Title'] },
  );
  expect(itemNames(list)).toEqual(['Emma', 'Orlando']);
});

test('a title and its plural find their own, and alone are a doubtful pair', () => {
  const [both, turned] = [
    listOf(['Alien', 'Aliens', 'Heat']),
    listOf(['Aliens (1986)', 'Alien (1979)', 'Jaws (1975)']),
  ];
  expect(compare(both, turned).pairs).toMatchObject([
    { a: 0, b: 1 },
    { a: 1, b: 0 },
  ]);
  expect(compare(listOf(['Alien', 'Heat']), listOf(['Aliens', 'Heat'])).pairs).toEqual([
    { a: 0, b: 0, score: expect.any(Number), doubtful: true },
    { a: 1, b: 1, score: 1 },
  ]);
});

test('a column of years tells a remake from the original', () => {
  const history = listOf(
    [
      ['2024-03-01', 'Dune', '1984'],
      ['2024-03-09', 'Solaris', '1972'],
      ['2024-04-02', 'Heat', '1995'],
    ],
    { columns: ['Date', 'Name', 'Year'] },
  );
  expect(compare(history, listOf(['Dune (2021)', 'Solaris (2002)', 'Heat (1995)'])).pairs).toMatchObject([
    { a: 2, b: 2 },
  ]);
});

test('two initials alone never make a sure pair', () => {
  const { pairs } = compare(
    listOf(['SF', 'MIT', 'Tetris']),
    listOf(['Star Fox', 'Massachusetts Institute of Technology', 'Tetris']),
  );
  expect(pairs.map(({ doubtful }) => doubtful)).toEqual([true, undefined, undefined]);
});
