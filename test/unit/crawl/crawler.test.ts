// @vitest-environment jsdom
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { crawl } from '../../../src/crawl/crawl.ts';
import { createCrawler } from '../../../src/crawl/crawler.ts';
import { MAX_WAITING } from '../../../src/crawl/frontier.ts';
import { createLoader } from '../../../src/crawl/loader.ts';
import { problem } from '../../../src/crawl/problems.ts';
import { collect, links, notice, pageOf, range, recipe, site, TERMS } from './fake-site.ts';
import { parseHtml } from './fake-web.ts';

const run = (options) => collect(createCrawler(options).run());
const codes = (steps) => steps.flatMap(({ error }) => error?.code ?? []);
const stored = (crawler) => JSON.parse(JSON.stringify(crawler.state()));
const word = (number) => `x${number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;

describe('order', () => {
  test('seeds come first, then the link whose context is most like the terms', async () => {
    const home = '<p><a href=/x>Jobs</a><p><a href=/y>This</a> is a cake to bake<p><a href=/z>Cake ingredients</a>';
    const options = site({ 'a.test/': home }, { seeds: ['https://a.test/', 'https://a.test/seed'] });
    await run(options);
    expect(options.asked).toEqual(['a.test/', 'a.test/seed', 'a.test/z', 'a.test/y', 'a.test/x']);
  });

  test("a kept page's siblings go ahead of other links", async () => {
    const home = `${links('/p', '/q')}<ol><li><a href=/r>Cake</a><li><a href=/s>open</a></ol>`;
    const options = site({ 'a.test/': home, 'a.test/r': recipe('plum') });
    await run(options);
    expect(options.asked).toEqual(['a.test/', 'a.test/r', 'a.test/s', 'a.test/p', 'a.test/q']);
  });

  test("the examples' links and addresses lead to their fellows, and the examples come last", async () => {
    const examples = ['plum', 'lime'].map((name) => pageOf(`https://a.test/r/${name}`, recipe(name, links('/all'))));
    const pages = { 'a.test/': links('/p'), 'a.test/all': links('/r/plum') + links('/q') + links('/r/fig') };
    const options = site(pages, { examples });
    await run(options);
    expect(options.asked.slice(0, 3)).toEqual(['a.test/', 'a.test/all', 'a.test/r/fig']);
    expect(options.asked.at(-1)).toBe('a.test/r/plum');
  });
});

describe('bounds', () => {
  test('maxPages counts pages, not failures, and crawl gives only pages', async () => {
    const pages = { 'a.test/': links('/gone', '/bad', '/x', '/y'), 'a.test/bad': new Error('Oh'), 'a.test/x': '' };
    const options = site(pages, { maxPages: 2 });
    expect(await collect(crawl(options))).toEqual([
      { url: 'https://a.test/', score: 0, relevant: false },
      { url: 'https://a.test/x', score: 0, relevant: false },
    ]);
    expect(options.asked).not.toContain('a.test/y');
    expect(codes(await run(options))).toEqual(['pageMissing', 'pageNotLoaded']);
  });

  test('failures end a run, with a report', async () => {
    const options = site({ 'a.test/': links(...range(300, (at) => `/${at}`)) }, { maxPages: 5 });
    expect(codes(await run(options)).at(-1)).toBe('tooManyFailures');
    expect(options.asked).toHaveLength(101);
  });

  test('a page reached by a redirect is given once and not asked for again', async () => {
    const pages = { 'a.test/': links('/x', '/y', '/z'), 'a.test/x': { to: 'a.test/z' }, 'a.test/y': { to: 'a.test/' } };
    const options = site({ ...pages, 'a.test/z': notice() });
    expect((await run(options)).map(({ url }) => url)).toEqual(['https://a.test/', 'https://a.test/z']);
    expect(options.asked).toEqual(['a.test/', 'a.test/x', 'a.test/y']);
  });

  test('sameSite follows a seed that has moved, and subdomains, but nothing else', async () => {
    const pages = {
      'a.test/': { to: 'www.b.test/' },
      'www.b.test/': links('//c.test/', '//notb.test/', '/out', '//blog.b.test/'),
      'www.b.test/out': { to: 'c.test/' },
      'blog.b.test/': '',
      'c.test/': recipe('plum'),
    };
    const options = site(pages, { sameSite: true });
    expect(codes(await run(options))).toEqual(['redirectedOffSite']);
    expect(options.asked.sort()).toEqual(['a.test/', 'blog.b.test/', 'www.b.test/out']);
  });

  test('links to local hosts are reported and never reach load', async () => {
    const options = site({ 'a.test/': links('//localhost/', '//10.0.0.1/') });
    expect(codes(await run(options))).toEqual(['privateAddress', 'privateAddress']);
    expect(options.asked).toEqual(['a.test/']);
  });

  const number = (path) => Number(/\d+/.exec(path) ?? 0);
  test.each([
    ['a calendar', (path) => notice(links(`/events/${number(path) + 1}/may`))],
    ['a calendar that looks relevant', (path) => recipe(number(path), links(`/day?n=${number(path) + 1}`))],
    ['a filter', (path) => notice(links(...['a', 'b'].map((name) => `/shop?${path.split('?')[1] ?? ''}${name}`)))],
    ['a path that grows', () => notice(links('more/'))],
  ])('%s is left and reported', async (_, source) => {
    const options = site(source);
    expect(codes(await run(options))).toEqual(['crawlTrap']);
    expect(options.asked.length).toBeLessThan(20);
  });

  test('numbered pages that keep leading to new relevant ones are no trap', async () => {
    const source = (path) =>
      path.includes('/x') ? recipe(path.slice(7)) : links(`/${word(number(path))}`, `/page/${number(path) + 1}`);
    const steps = await run(site(source, { maxPages: 60 }));
    expect([steps.length, codes(steps)]).toEqual([60, []]);
  });

  test('the frontier keeps its most promising addresses', async () => {
    const home = `${links(...range(MAX_WAITING + 100, (at) => `/${at}`))}<a href=/last>Cake</a>`;
    const crawler = createCrawler(site({ 'a.test/': home }, { maxPages: 1 }));
    await collect(crawler.run());
    const waiting = crawler.state().frontier.map(([url]) => url);
    expect(waiting).toHaveLength(MAX_WAITING);
    expect(waiting).toContain('https://a.test/last');
  });

  test('hosts load side by side, a page each, within the budget', async () => {
    const loading = [];
    const seen = [];
    const load = async (url) => {
      loading.push(new URL(url).host[0]);
      seen.push(loading.join(''));
      await new Promise((resolve) => setTimeout(resolve));
      loading.shift();
      return pageOf(url, '');
    };
    const seeds = ['a.test/1', 'a.test/2', 'b.test', 'c.test', 'd.test'].map((path) => `https://${path}`);
    await run({ seeds, terms: TERMS, maxPages: 4, hostsAtOnce: 2, load });
    expect(seen).toEqual(['a', 'ab', 'ba', 'ac']);
  });
});

describe('pausing', () => {
  const web = (path) => {
    const at = Number(/\d+/.exec(path) ?? 0);
    const onward = links(...range(4, (step) => (at * 3 + step) % 40).map((to) => `/${to % 3 ? 'n' : 'r'}/${to}`));
    return at % 3 ? notice(onward) : recipe(word(at), onward);
  };
  const brief = ({ url, score, relevant }) => [url, score, relevant];

  test.each([0, 2])('with %i examples, resuming after every page changes nothing', async (count) => {
    const examples = range(count, (at) => pageOf(`https://a.test/r/${at * 3}`, web(`${at * 3}`)));
    const straight = await run(site(web, { examples, maxPages: 20 }));
    const resumed = [];
    let state = stored(createCrawler(site(web, { examples })));
    for (let maxPages = 1; maxPages <= 20; maxPages++) {
      const crawler = createCrawler(site(web, { state, maxPages }));
      resumed.push(...(await collect(crawler.run())));
      state = stored(crawler);
    }
    expect(straight).toHaveLength(20);
    expect(resumed.map(brief)).toEqual(straight.map(brief));
  });

  test('aborting ends the run at once, and the page in flight is loaded later', async () => {
    const pause = new AbortController();
    const signals = [];
    const load = (url, signal) => {
      if (signals.push(signal) > 1) return Promise.resolve(pageOf(url, ''));
      setTimeout(() => pause.abort());
      return new Promise(() => {});
    };
    const crawler = createCrawler(site({}, { load }));
    expect(await collect(crawler.run(pause.signal))).toEqual([]);
    expect(signals[0].aborted).toBe(true);
    expect(await run(site({}, { load, seeds: [], state: stored(crawler) }))).toMatchObject([
      { url: 'https://a.test/' },
    ]);
    expect(await collect(crawler.run())).toMatchObject([{ url: 'https://a.test/' }]);
  });

  test('a host in trouble is set aside, and all its addresses are tried on resuming', async () => {
    let reply = problem('networkFailed', { host: 'b.test' });
    const home = links(...range(5, (at) => `//b.test/${at}`));
    const crawler = createCrawler(site((path) => (path === 'a.test/' ? home : reply)));
    expect(codes(await collect(crawler.run()))).toEqual([...range(3, () => 'networkFailed'), 'hostSetAside']);
    reply = '';
    expect(await collect(crawler.run())).toHaveLength(5);
  });

  test.each([
    [{ version: 2 }, 'version'],
    [{ loaded: null }, 'loaded'],
    [{ frontier: [['file:///x', 0, 0, 0, []]] }, 'frontier.0.0'],
  ])('a state with %j is refused', (damage, path) => {
    const state = { ...stored(createCrawler(site({}))), ...damage };
    expect(() => createCrawler(site({}, { state }))).toThrow(problem('crawlStateDamaged', { path }).message);
  });
});

test.each([
  [{ maxPages: Number.NaN }, '"maxPages"'],
  [{ terms: ['cake'] }, '"terms.genre"'],
  [{ examples: ['https://a.test/'] }, '"examples.0"'],
  [{ threshold: 50 }, '"threshold"'],
  [{ seeds: ['a.test'] }, '"a.test" is not a web address'],
])('the option %j is refused by name', async (wrong, message) => {
  await expect(collect(crawl(site({}, wrong)))).rejects.toThrow(message);
});

test('with the loader, a crawl of a real server obeys its robots.txt and follows its redirect', async () => {
  const replies = {
    '/robots.txt': [200, {}, 'User-agent: *\nDisallow: /secret'],
    '/': [200, { 'content-type': 'text/html' }, links('/secret', '/old')],
    '/old': [301, { location: '/new' }],
    '/new': [200, { 'content-type': 'text/html' }, recipe('plum')],
  };
  const paths = [];
  const server = createServer(({ url }, response) => {
    paths.push(url);
    response.writeHead(replies[url][0], replies[url][1]).end(replies[url][2]);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const seeds = [`http://127.0.0.1:${server.address().port}/`];
  let time = 0;
  const clock = { now: () => time, sleep: async (milliseconds) => (time += milliseconds) };
  const request = (url) => fetch(url, { redirect: 'manual' });
  const { load } = createLoader({ request, parseHtml, startUrls: seeds, clock });

  const steps = await run({ seeds, terms: TERMS, maxPages: 10, load });
  expect(steps.map((step) => step.error?.code ?? step.relevant)).toEqual([false, 'robotsForbid', true]);
  expect([paths, time]).toEqual([['/robots.txt', '/', '/old', '/new'], 3000]);
});
