// npm run bench -- load FOLDER [EXTENSION]. What the content script adds to the loading of a corpus page.
import type { Page } from 'puppeteer-core';
import { sample, sum } from '../../src/text/tally.ts';
import { startListkin } from '../driver/chromium.ts';
import { readCorpus, serveCorpus, WINDOW } from './pages/corpus.ts';

const TARGET = 0.03;
// Tracing a load takes seconds.
const PAGES_SAMPLED = 32;

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  /** The processor time of its own thread, which other work on the machine does not add to. */
  tdur?: number;
  args?: { data?: { url?: string } };
}

/** In milliseconds. */
interface Load {
  /** From the start of the navigation to the end of the load event, less `waited`. */
  elapsed: number;
  /** How long the load waited for the script. A busy machine stretches this and `elapsed` alike. */
  waited: number;
  /** The script's processor time. */
  script: number;
  /** Processor time of all else on the page's main thread. */
  page: number;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

async function load(tab: Page, url: string): Promise<Load> {
  await tab.tracing.start({ categories: ['-*', 'devtools.timeline', 'extensions', 'toplevel'] });
  await tab.goto(url);
  const elapsed = await tab.evaluate(() => performance.getEntriesByType('navigation')[0]?.duration ?? 0);
  const events: TraceEvent[] = JSON.parse(new TextDecoder().decode(await tab.tracing.stop())).traceEvents;
  const run = events.find(
    ({ name, args }) => name === 'EvaluateScript' && args?.data?.url?.startsWith('chrome-extension:'),
  );
  if (!run) throw new Error(`The content script did not run in ${url}.`);
  const onThread = (wanted: string): TraceEvent[] =>
    events.filter(({ name, pid, tid }) => name === wanted && pid === run.pid && tid === run.tid);
  const msOf = (some: TraceEvent[], clock: 'dur' | 'tdur'): number => sum(some, (event) => event[clock] ?? 0) / 1000;
  // Making the script's world, and then compiling and running it. The load event waits for both.
  const ours = [...onThread('ScriptInjection::InjectJs'), run];
  const [waited, script] = [msOf(ours, 'dur'), msOf(ours, 'tdur')];
  return {
    elapsed: elapsed - waited,
    waited,
    script,
    page: msOf(onThread('ThreadControllerImpl::RunTask'), 'tdur') - script,
  };
}

function figuresOf(loads: Load[]): Record<string, number | string> {
  const percent = (ratio: number): string => `${(100 * ratio).toFixed(1)}%`;
  const ms = (part: keyof Load): number => Number(median(loads.map((each) => each[part])).toFixed(1));
  const ofLoad = median(loads.map(({ waited, elapsed }) => waited / elapsed));
  return {
    'load, ms': ms('elapsed'),
    'added to load': percent(ofLoad),
    [`under ${percent(TARGET)}`]: ofLoad < TARGET ? 'yes' : 'no',
    'script, ms': ms('script'),
    'main thread, ms': ms('page'),
    'added to main thread': percent(median(loads.map(({ script, page }) => script / page))),
  };
}

const [folder, extension] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds the pages.');
const pages = sample(readCorpus(folder), PAGES_SAMPLED);
const [listkin, site] = await Promise.all([startListkin({ extension }), serveCorpus(pages)]);
try {
  const tab = await listkin.browser.newPage();
  await tab.setViewport(WINDOW);
  const [first, later]: [Load[], Load[]] = [[], []];
  for (const [at, { id }] of pages.entries()) {
    // Each site gets a new process, which has not compiled the script before.
    const url = `http://site${at}.test:${site.port}/${id}`;
    first.push(await load(tab, url));
    later.push(await load(tab, `${url}?again`));
  }
  console.log(`Medians over ${pages.length} pages`);
  console.table({ 'first page of a site': figuresOf(first), 'a later page': figuresOf(later) });
} finally {
  await Promise.all([listkin.close(), site.close()]);
}
