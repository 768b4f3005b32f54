import { expect, test } from 'vitest';
import { parseSeeds, seedsOf } from '../../../src/library/find/seeds.ts';
import { listOf } from '../../support/lists.ts';

const linking = (link, hrefs) => ({
  ...listOf([], { link }),
  lines: hrefs.map((href) => ({ elements: ['Result'], href })),
});

test('typed addresses need no scheme, and anything else is refused by name', () => {
  expect(parseSeeds('books.example/best\n\n http://a.example:81/ ')).toEqual([
    'https://books.example/best',
    'http://a.example:81/',
  ]);
  for (const text of ['javascript:alert(1)', 'file:///etc/hosts', 'novels'])
    expect(() => parseSeeds(text)).toThrow(`"${text}" is not a web address`);
});

test("search results give their targets, never the engine's own addresses", () => {
  const results = linking('https://www.engine.example/search?q=novels', [
    'https://one.example/a',
    'https://engine.example/url?q=https%3A%2F%2Ftwo.example%2Fb',
    `https://www.engine.example/ck?u=a1${btoa('https://three.example/c?d=e').replace(/=+$/, '')}`,
    'https://r.search.engine.example/x/RU=https%3a%2f%2ffour.example%2f/RK=2',
    'https://www.engine.example/search?q=more',
  ]);
  expect(seedsOf(results, true)).toEqual([
    'https://one.example/a',
    'https://two.example/b',
    'https://three.example/c?d=e',
    'https://four.example/',
  ]);
});

test("any other list gives all of its web links, its own site's included", () => {
  const list = linking('https://books.example/', [
    'https://books.example/a',
    'https://books.example/a',
    'mailto:a@books.example',
    undefined,
  ]);
  expect(seedsOf(list, false)).toEqual(['https://books.example/a']);
});
