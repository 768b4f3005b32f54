// npm run bench -- pages [FOLDER]. Without a folder it measures only how time grows with rows.
import type { Page } from 'puppeteer-core';
import { groupBy, mean, share } from '../../../src/detection/tally.ts';
import { launchChromium, serve } from '../../browsers/index.ts';
import { bundleProbe } from './bundle.ts';
import { type CorpusPage, readCorpus } from './corpus.ts';
import { topScore } from './metric.ts';
import type { PageRuns, RowKind } from './probe.ts';

type Result = CorpusPage & PageRuns;
type Detector = keyof PageRuns['detectors'];

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

const round = (value: number, digits = 3): number => Number(value.toFixed(digits));
const quantile = (values: number[], q: number): number =>
  round(values.toSorted((a, b) => a - b)[Math.ceil(q * values.length) - 1] ?? 0, 1);

/** Each kind of page counts the same. */
function accuracy(results: Result[], detector: Detector): Record<string, number> {
  const kinds = [...groupBy(results, ({ kind }) => kind).values()];
  const score = ({ lists, detectors }: Result, places: number): number =>
    topScore(
      lists.map(({ rows }) => rows),
      detectors[detector].lists,
      places,
    );
  const top = (places: number): number => round(mean(kinds, (pages) => mean(pages, (page) => score(page, places))));
  return { pages: results.length, 'top 1': top(1), 'top 3': top(3) };
}

function report(results: Result[]): void {
  const parts = [...groupBy(results, ({ split }) => split), ['all', results] as const].flatMap(([split, pages]) => [
    ...[...groupBy(pages, ({ kind }) => kind)].map(([kind, some]) => [`${split}, ${kind}`, accuracy(some, 'Listkin')]),
    [split, accuracy(pages, 'Listkin')],
  ]);
  console.table(Object.fromEntries(parts));

  const detectors = (['Listkin', 'with STM', 'no layout', 'baseline'] as const).map((detector) => {
    const times = results.map(({ detectors }) => detectors[detector].ms);
    return [
      detector,
      { ...accuracy(results, detector), 'p50 ms': quantile(times, 0.5), 'p95 ms': quantile(times, 0.95) },
    ];
  });
  console.table(Object.fromEntries(detectors));

  const pointings = results.flatMap((result) => result.pointings);
  const describe = (some: PageRuns['pointings']): Record<string, number> => ({
    points: some.length,
    'same list': round(share(some, ({ agrees }) => agrees)),
    'p50 ms': quantile(
      some.map(({ ms }) => ms),
      0.5,
    ),
    'p95 ms': quantile(
      some.map(({ ms }) => ms),
      0.95,
    ),
  });
  console.table({
    'pointing at the main list': describe(pointings.filter(({ isMain }) => isMain)),
    'pointing at the first three': describe(pointings),
  });
}

async function measureCorpus(page: Page, script: string, folder: string): Promise<Result[]> {
  const site = await serve({});
  const results: Result[] = [];
  try {
    for (const entry of readCorpus(folder)) {
      site.routes[`/${entry.id}`] = (_, response) => response.writeHead(200, HEADERS).end(entry.html);
      await page.goto(`${site.origin}/${entry.id}`);
      await page.evaluate(script);
      results.push({ ...entry, ...(await page.evaluate(() => probe.measurePage())) });
    }
  } finally {
    await site.close();
  }
  return results;
}

async function reportScaling(page: Page, script: string): Promise<void> {
  const table: Record<string, object> = {};
  for (const kind of ['ul', 'table', 'div', 'article'] satisfies RowKind[]) {
    await page.goto('about:blank');
    await page.evaluate(script);
    const time = (count: number): Promise<number> =>
      page.evaluate((...args) => probe.measureRows(...args), kind, count);
    const [few, many] = [await time(5_000), await time(50_000)];
    table[kind] = { '5,000 rows, ms': round(few, 0), '50,000 rows, ms': round(many, 0), ratio: round(many / few, 1) };
  }
  console.table(table);
}

const [folder] = process.argv.slice(2);
const script = await bundleProbe();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  if (folder) report(await measureCorpus(page, script, folder));
  await reportScaling(page, script);
} finally {
  await browser.close();
}
