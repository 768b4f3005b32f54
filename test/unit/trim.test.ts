import { expect, test } from 'vitest';
import { trimList } from '../../src/list/trim.ts';

test('dropping a column takes its header, and the lines that had nothing else', () => {
  const lines = [
    { elements: ['Lyon', 'France'], rank: 1 },
    { elements: ['', 'Spain'], rank: 2 },
    { elements: ['Turin', 'Italy'], rank: 3 },
    { elements: ['Graz', 'Austria'], rank: 4, href: 'https://a.test/graz' },
  ];
  expect(trimList({ lines, columns: ['City', 'Country'] }, { lines: new Set([2]), columns: new Set([1]) })).toEqual({
    columns: ['City'],
    lines: [
      { elements: ['Lyon'], rank: 1 },
      { elements: ['Graz'], rank: 4, href: 'https://a.test/graz' },
    ],
  });
});
