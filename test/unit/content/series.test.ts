import { expect, test } from 'vitest';
import { isInSeries } from '../../../src/content/collect/series.ts';

const at = (path) => `https://shop.test${path}`;
const fits = (first, next, address) =>
  isInSeries(at(address), at(first), next ? [{ from: at(first), to: at(next) }] : []);

test.each([
  ['/find?q=jug', '', '/find?page=3&q=jug&utm_source=mail'],
  ['/find?q=jug', '', '/find?q=jug&cursor=Zm9v'],
  ['/jugs/page/4/', '', '/jugs'],
  ['/app#/jugs', '', '/app#/jugs?offset=40'],
  ['/find?q=1984', '/find?q=1984&n=20&ref=pg_2', '/find?n=80&q=1984&ref=pg_5'],
  ['/shelf/12', '/shelf/12/2', '/shelf/12/7'],
  ['/thread-81.html', '/thread-81-2.html', '/thread-81-3.html'],
  ['/words/a', '/words/b', '/words/b'],
])('from %s, with Next at "%s", %s is another page of the list', (first, next, address) => {
  expect(fits(first, next, address)).toBe(true);
});

test.each([
  ['/find?q=jug', '/find?q=jug&page=2', '/find?q=wok'],
  ['/find?q=jug', '/find?q=jug&page=2', '/find?q=wok&page=2'],
  ['/find?q=jug', '/find?q=jug&page=2', '/find?q=jug&colour=3'],
  ['/find?q=1984', '/find?page=2&q=1984', '/find?page=2&q=2001'],
  ['/trains?from=Lyon', '', '/trains?from=Turin'],
  ['/shelf/12', '/shelf/12/2', '/shelf/13'],
  ['/shelf/12', '/shelf/12/2', '/shelf/13/2'],
  ['/shop', '/shop?page=2', '/shop/481'],
  ['/app#/jugs', '', '/app#/woks'],
])('from %s, with Next at "%s", %s is not', (first, next, address) => {
  expect(fits(first, next, address)).toBe(false);
});
