import { parseHtml } from './fake-web.ts';

export const TERMS = { genre: ['ingredients', 'method'], content: ['cake', 'flour'] };
export const links = (...hrefs) => `<ul>${hrefs.map((href) => `<li><a href="${href}">open</a>`).join('')}</ul>`;
export const recipe = (name, more = '') => `<title>${name} cake</title><h1>${name} cake</h1>
  <h2>Ingredients</h2><p>Flour, sugar, eggs and ${name}.<h2>Method</h2><p>Whisk the flour in and bake the cake.${more}`;
export const notice = (more = '') => `<title>Opening hours</title><p>The office is closed on public holidays.${more}`;
export const range = (count, make) => Array.from({ length: count }, (_, at) => make(at));
export const pageOf = (url, source) => ({ url, document: parseHtml(source) });

/** Crawl options for pages in memory. `source` maps a URL, less `https://`, to HTML, an error or `{ to }`. */
export function site(source, options = {}) {
  const asked = [];
  const pageAt = (path) => {
    const reply = typeof source === 'function' ? source(path) : source[path];
    if (reply instanceof Error) throw reply;
    if (reply?.to) return pageAt(reply.to);
    return reply === undefined ? null : pageOf(`https://${path}`, reply);
  };
  const load = async (url) => {
    asked.push(url.replace('https://', ''));
    return pageAt(asked.at(-1));
  };
  return { seeds: ['https://a.test/'], terms: TERMS, maxPages: 100, load, asked, ...options };
}

export async function collect(steps) {
  const all = [];
  for await (const step of steps) all.push(step);
  return all;
}
