// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { crawl } from '../../../src/crawl/crawl.ts';
import { createCrawler } from '../../../src/crawl/crawler.ts';
import { detectLists } from '../../../src/detection/index.ts';
import { exampleFromDocument, exampleFromList } from '../../../src/terms/example.ts';
import { termsOfExamples } from '../../../src/terms/suggest.ts';
import { collect, links, notice, pageOf, recipe, site } from './fake-site.ts';
import { parseHtml } from './fake-web.ts';

const keptOf = async (options) => (await collect(crawl(options))).filter((step) => step.relevant).map(({ url }) => url);

describe('on the sample pages', () => {
  const RANKINGS = ['cards', 'countdown', 'ol', 'paragraphs', 'table'];
  const RECIPES = ['carrot-cake', 'easy-carrot-cake'];
  const parsed = (name) => [`/${name}.html`, parseHtml(readFileSync(`scripts/samples/pages/${name}.html`, 'utf8'))];
  const documents = new Map(['index', ...RANKINGS, ...RECIPES].map(parsed));
  const sample = (url) => ({ url, document: documents.get(new URL(url).pathname) });
  const named = (name) => sample(`https://a.test/${name}.html`);
  const kept = async (options) => {
    const urls = await keptOf({
      seeds: [named('index').url],
      maxPages: 30,
      load: async (url) => sample(url),
      ...options,
    });
    return urls.map((url) => url.slice('https://a.test/'.length).replace('.html', '')).sort();
  };

  test.each([
    [['ol', 'table'], RANKINGS],
    [['cards', 'countdown'], RANKINGS],
    [['paragraphs', 'table'], RANKINGS],
    [['ol'], RANKINGS],
    [['carrot-cake'], RECIPES],
  ])('%j, as saved lists or as pages of another site, keep their fellows only', async (names, fellows) => {
    const pages = names.map(named);
    const lists = pages.map(({ document, url }) => exampleFromList(detectLists(document, { url })[0].list));
    expect(await kept({ terms: termsOfExamples(lists), examples: lists })).toEqual(fellows);
    const terms = termsOfExamples(pages.map(({ document }) => exampleFromDocument(document)));
    const examples = pages.map(({ document }, at) => ({ document, url: `https://elsewhere${at}.test/` }));
    expect(await kept({ terms, examples })).toEqual(fellows);
  });

  test('an example page is kept under its own address, not under one that adds a query', async () => {
    const examples = ['cards', 'countdown'].map(named);
    const terms = termsOfExamples(examples.map(({ document }) => exampleFromDocument(document)));
    expect(await kept({ terms, examples })).toEqual(RANKINGS);
  });

  test('typed terms need no examples', async () => {
    expect(await kept({ terms: { genre: [], content: ['science fiction'] } })).toEqual(RANKINGS);
    expect(await kept({ terms: { genre: ['ingredients', 'method'], content: ['carrot cake'] } })).toEqual(RECIPES);
    expect(await kept({ terms: { genre: ['ingredients'], content: [] } })).toEqual(RECIPES);
  });
});

test("the examples' folder and template do not make a page on another subject relevant", async () => {
  const post = (title, text) => `<title>${title}</title><article class=post><h1>${title}</h1><p>${text}</article>`;
  const cake = (name) => post(`The best ${name} cake`, `Our readers chose this ${name} cake. Bake it with fine flour.`);
  const examples = ['plum', 'lime'].map((name) => pageOf(`https://a.test/blog/${name}`, cake(name)));
  const pages = {
    'a.test/': links('/blog/pear', '/blog/bike'),
    'a.test/blog/pear': cake('pear'),
    'a.test/blog/bike': post('The best folding bike', 'Our readers rode this folding bike to work in heavy rain.'),
  };
  expect(await keptOf(site(pages, { examples }))).toEqual(['https://a.test/blog/pear']);
});

test('the right genre on another subject scores under half of the right genre on the subject', async () => {
  const pages = { 'a.test/': recipe('plum', links('/1')), 'a.test/1': recipe('leek').replace(/cake|flour/gi, 'soup') };
  const [cake, soup] = await collect(crawl(site(pages)));
  expect(soup.score).toBeLessThan(cake.score / 2);
  expect([cake.relevant, soup.relevant]).toEqual([true, false]);
});

test('seeds raise the threshold and add the words that go with the terms', async () => {
  const pages = { 'a.test/': recipe('plum'), 'b.test/': recipe('lime'), 'c.test/': notice() };
  const crawler = createCrawler(site(pages, { seeds: Object.keys(pages).map((path) => `https://${path}`) }));
  const before = crawler.threshold;
  await collect(crawler.run());
  expect(crawler.threshold).toBeGreaterThan(before);
  expect(crawler.addedTerms).toEqual(['sugar', 'eggs', 'whisk', 'bake']);
});

test('a chosen threshold replaces the automatic one', async () => {
  const pages = { 'a.test/': notice(links('/1')), 'a.test/1': recipe('plum') };
  expect(await keptOf(site(pages, { threshold: 0 }))).toHaveLength(2);
  expect(await keptOf(site(pages, { threshold: 1 }))).toEqual([]);
});

test.each([
  [['ingredientes'], ['bolos de cenoura'], '<h1>Bolo de cenoura</h1><h2>Ingredientes</h2><p>Três cenouras e ovos.'],
  [['材料'], ['ケーキ'], '<h1>にんじんケーキの作り方</h1><h2>材料</h2><p>卵と砂糖でケーキを焼きます。'],
])('%j and %j match in their own language', async (genre, content, source) => {
  const pages = { 'a.test/': notice(links('/1')), 'a.test/1': source };
  expect(await keptOf(site(pages, { terms: { genre, content } }))).toEqual(['https://a.test/1']);
});

test('a page that asks not to be indexed is passed through but not kept', async () => {
  const pages = {
    'a.test/': `<meta name=robots content=noindex>${recipe('plum', links('/1'))}`,
    'a.test/1': recipe('fig'),
  };
  expect(await keptOf(site(pages))).toEqual(['https://a.test/1']);
});
