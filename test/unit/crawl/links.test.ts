// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { familiesOf, pageKey } from '../../../src/crawl/addresses.ts';
import { readLinks } from '../../../src/crawl/links.ts';
import { links, pageOf } from './fake-site.ts';

const linksOf = (source) => readLinks(pageOf('https://a.test/books/page', source));

test.each([
  [links('next', '../up#part', '//b.test'), ['a.test/books/next', 'a.test/up', 'b.test/']],
  [`<base href="/shelf/">${links('next')}`, ['a.test/shelf/next']],
  [`<base href="javascript:0">${links('next')}`, ['a.test/books/next']],
  [links('/x?utm_source=a&q=b%20c&PHPSESSID=1&sid=7', '/%7Ey;jsessionid=A1'), ['a.test/x?q=b%20c&sid=7', 'a.test/~y']],
  [links('', '#top', 'mailto:me@a.test', 'javascript:void(0)', 'http://'), []],
  [links('a.PDF', 'b.jpg?w=2', 'c.tar.gz', '/File:D.jpg', '/Node.js'), ['a.test/File:D.jpg', 'a.test/Node.js']],
  ['<a href=/x rel="ugc NoFollow">x</a><a href=/y download>y</a>', []],
  [`<meta name=ROBOTS content="index,nofollow">${links('/x')}`, []],
  [`<meta name=listkin content=none>${links('/x')}`, []],
  [`<meta name=otherbot content=none><meta name=robots content="max-image-preview:none">${links('/x')}`, ['a.test/x']],
  ['<meta http-equiv=refresh content="0; URL=/moved">', ['a.test/moved']],
])('%s leads to %j', (source, expected) => {
  expect(linksOf(source).map(({ url }) => url.replace('https://', ''))).toEqual(expected);
});

test("a link's context is the text beside it, up to the next link", () => {
  const [, link] = linksOf('<p>far <a href=/1>one</a> before <b><a href=/2><img alt=two></a></b> after');
  expect([link.anchor.trim(), link.nearby]).toEqual(['two', 'before after']);
});

test('siblings are the links of one list, or of cards that are built alike', () => {
  const card = (href) => `<div class=card><h2><a href=${href}>card</a></h2></div>`;
  const found = linksOf(links('/1', '/2') + links('/3') + card('/4') + card('/5'));
  expect(found.map(({ group }) => group)).toEqual([0, 0, 1, 2, 2]);
});

test('spellings of one address share a key, and other pages do not', () => {
  const key = pageKey('https://a.test/x/?a=1&b=2');
  expect(['http://www.a.test/x?b=2&a=1', 'https://a.test/x/index.html?a=1&b=2'].map(pageKey)).toEqual([key, key]);
  expect(['https://a.test/x/?a=2&b=1', 'https://a.test:8/x/?a=1&b=2'].map(pageKey)).not.toContain(key);
});

test('families narrow along the path', () => {
  const families = ['a.test', 'a.test/books/', 'a.test/books/top-', 'a.test/books/top-#'];
  expect(familiesOf('https://www.a.test/books/top-10.html')).toEqual(families);
});
