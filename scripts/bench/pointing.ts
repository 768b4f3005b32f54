// npm run bench -- pointing [FOLDER]. The longest task that a page suffers while the pointer rests here and there.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { launchChromium } from '../browsers/index.ts';
import { type CorpusPage, readCorpus, serveCorpus, WINDOW } from './pages/corpus.ts';

interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds of the thread's own time, which other programs do not stretch. */
  tdur?: number;
  args?: { name?: string };
}

const RESTS = 8;
const REST_MS = 400;
const HEAVIEST_PAGES = 8;

const rows = (count: number, write: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => write(n)).join('');
const OWN_PAGES = Object.entries({
  'table-of-inputs': `<table><tr><th>Part<th>Count<th>Note${rows(10_000, (n) => `<tr><td>Part ${n}<td><input value=${n}><td><input>`)}</table>`,
  'long-list': `<ul>${rows(50_000, (n) => `<li><a href=/${n}>Item ${n}</a> with a note`)}</ul>`,
  'long-article': rows(5000, (n) => `<h2>${n + 1}. Item ${n}</h2><p>${'A few words on it. '.repeat(12)}</p>`),
}).map(([id, html]): CorpusPage => ({ id, url: '', html: Buffer.from(`<!doctype html><h1>Parts</h1>${html}`) }));

async function rest(tab: Page, turn: number): Promise<void> {
  await tab.mouse.move(60 + 70 * (turn % 4), 150 + 67 * turn);
  await sleep(REST_MS);
}

/** In milliseconds, after the first look. */
async function longestTask(tab: Page, url: string): Promise<number> {
  await tab.goto(url);
  await tab.evaluate(() => scrollTo({ top: document.documentElement.scrollHeight / 3, behavior: 'instant' }));
  await rest(tab, 0);
  await tab.evaluate(() => new Promise((idle) => requestIdleCallback(idle, { timeout: 10_000 })));
  await tab.tracing.start({ categories: ['disabled-by-default-devtools.timeline'] });
  for (let turn = 1; turn <= RESTS; turn++) await rest(tab, turn);
  const events: TraceEvent[] = JSON.parse(new TextDecoder().decode(await tab.tracing.stop())).traceEvents;
  const threads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid));
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && threads.has(tid));
  return Math.round(tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000);
}

const [folder] = process.argv.slice(2);
const tagsIn = ({ html }: CorpusPage): number => html.toString().split('<').length;
const heaviest = folder
  ? readCorpus(folder)
      .sort((a, b) => tagsIn(b) - tagsIn(a))
      .slice(0, HEAVIEST_PAGES)
  : [];
const pages = [...OWN_PAGES, ...heaviest];
const [browser, site] = await Promise.all([launchChromium(), serveCorpus(pages)]);
try {
  const table: Record<string, Record<string, number>> = {};
  const tab = await browser.newPage();
  await tab.setViewport(WINDOW);
  for (const column of ['without Listkin, ms', 'with Listkin, ms']) {
    if (column.startsWith('with ')) await browser.installExtension(resolve('dist/chrome'));
    for (const { id } of pages) table[id] = { ...table[id], [column]: await longestTask(tab, `${site.origin}/${id}`) };
  }
  console.table(table);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
