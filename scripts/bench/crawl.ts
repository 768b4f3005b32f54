import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM, VirtualConsole } from 'jsdom';
import { crawl } from '../../src/crawl/index.ts';
import type { Page } from '../../src/list/model.ts';
import { suggestTerms } from '../../src/terms/suggest.ts';

/** A page is on the topic when its path matches `name` and its source matches `html`. */
interface Topic {
  id: string;
  name: string;
  html: string;
  examples: string[];
}

/** A Debian package of HTML documentation, with the folder that it installs. */
interface Site {
  package: string;
  root: string;
  home: string;
  topics: Topic[];
}

const ORIGIN = 'https://docs.example/';
const BUDGET = 100;

function openSite({ root }: Site): { sources: Map<string, string>; pageAt(path: string): Page } {
  const paths = readdirSync(join('/', root), { recursive: true, encoding: 'utf8' });
  const pages = paths.filter((path) => path.endsWith('.html') && existsSync(join('/', root, path)));
  const sources = new Map(pages.map((path) => [path, readFileSync(join('/', root, path), 'utf8')]));
  const { DOMParser } = new JSDOM('', { virtualConsole: new VirtualConsole() }).window;
  return {
    sources,
    pageAt: (path) => ({
      url: ORIGIN + path,
      document: new DOMParser().parseFromString(sources.get(path) ?? '', 'text/html'),
    }),
  };
}

async function measure(site: Site): Promise<void> {
  const { sources, pageAt } = openSite(site);
  const pathOf = (url: string): string => url.replace(ORIGIN, '').replace(/\?.*/, '');
  const load = async (url: string): Promise<Page | null> => (sources.has(pathOf(url)) ? pageAt(pathOf(url)) : null);
  const rows: Record<string, Record<string, number>> = {};

  for (const topic of site.topics) {
    const isOnTopic = ([path, source]: [string, string]): boolean =>
      new RegExp(topic.name).test(path) && new RegExp(topic.html).test(source) && !topic.examples.includes(path);
    const wanted = new Set([...sources].filter(isOnTopic).map(([path]) => path));
    const examples = topic.examples.map(pageAt);
    const terms = suggestTerms(examples.map(({ document }) => document));
    let [found, kept, rightlyKept] = [0, 0, 0];
    const steps = crawl({ seeds: [ORIGIN + site.home], terms, examples, maxPages: BUDGET, load });
    for await (const { url, relevant } of steps) {
      if (topic.examples.includes(pathOf(url))) continue;
      found += Number(wanted.has(pathOf(url)));
      kept += Number(relevant);
      rightlyKept += Number(relevant && wanted.has(pathOf(url)));
    }
    const f1 = Number(((2 * rightlyKept) / (kept + found || 1)).toFixed(2));
    rows[topic.id] = { 'on topic': wanted.size, found, kept, 'F1 of kept': f1 };
  }
  console.log(`${site.package}: ${sources.size} pages, of which ${BUDGET} may be loaded`);
  console.table(rows);
}

const folder = process.argv[2];
const file = folder ? join(folder, 'crawl-topics.json') : join(import.meta.dirname, 'crawl-topics.json');
const sites: Site[] = [JSON.parse(readFileSync(file, 'utf8'))].flat();
for (const site of sites) {
  if (existsSync(join('/', site.root))) await measure(site);
  else {
    console.error(`Install the Debian package ${site.package} to measure its topics.`);
    process.exitCode = 1;
  }
}
