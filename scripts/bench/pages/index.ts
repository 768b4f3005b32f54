// npm run bench -- pages [FOLDER]. Without a folder it measures only how time grows with rows.
import type { Page } from 'puppeteer-core';
import { groupBy, share } from '../../../src/text/tally.ts';
import { type LabelledPage, readCorpus, visitPages } from './corpus.ts';
import { accuracyOf } from './metric.ts';
import type { PageRuns, RowKind } from './probe.ts';

type Result = LabelledPage & PageRuns;
type Detector = keyof PageRuns['detectors'];

const round = (value: number, digits = 3): number => Number(value.toFixed(digits));
const quantile = (values: number[], q: number): number =>
  round(values.toSorted((a, b) => a - b)[Math.ceil(q * values.length) - 1] ?? 0, 1);

function accuracy(results: Result[], detector: Detector): Record<string, number> {
  const figures = accuracyOf(results.map((page) => ({ ...page, found: page.detectors[detector].lists })));
  return Object.fromEntries([
    ['pages', results.length],
    ...Object.entries(figures).map(([name, value]) => [name, round(value)]),
  ]);
}

function report(results: Result[]): void {
  const kinds = [...groupBy(results, ({ kind }) => kind)];
  console.table(Object.fromEntries(kinds.map(([kind, pages]) => [kind, accuracy(pages, 'Listkin')])));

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

async function measureGrowth(tab: Page, kind: RowKind): Promise<[RowKind, object]> {
  const time = (count: number): Promise<number> => tab.evaluate((...args) => probe.measureRows(...args), kind, count);
  const [few, many] = [await time(5_000), await time(50_000)];
  return [kind, { '5,000 rows, ms': round(few, 0), '50,000 rows, ms': round(many, 0), ratio: round(many / few, 1) }];
}

const [folder] = process.argv.slice(2);
if (folder) {
  report(
    await visitPages(readCorpus(folder), async (tab, page) => ({
      ...page,
      ...(await tab.evaluate(() => probe.measurePage())),
    })),
  );
}
const blanks = (['ul', 'table', 'div', 'article'] as const).map((id) => ({ id, url: '', html: Buffer.from('<body>') }));
console.table(Object.fromEntries(await visitPages(blanks, (tab, { id }) => measureGrowth(tab, id))));
