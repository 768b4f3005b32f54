import { press } from '../../scripts/driver/user.ts';
import { fill, listHtml, pageWith, site } from './session.ts';

const BOOKS = [
  'Dune',
  'Neuromancer',
  'Foundation',
  'Hyperion',
  'Solaris',
  'Kindred',
  'Snow Crash',
  'Ringworld',
  'Contact',
  'Ubik',
];

export function rankingPage(title, books, links = '') {
  const intro = `<p>Our readers chose the best science fiction novels of all time. Every science fiction book here is a classic.</p>`;
  return pageWith(`<main><h1>${title}</h1>${intro}${listHtml(title, books)}<p>${links}</p></main>`, title);
}

/** A small site of rankings, with a robots.txt, a redirect, a cookie and a picture, which logs how it is asked. */
export async function bookSite() {
  const asked = [];
  const link = (path, text = 'More of the best science fiction novels') => `<a href="${path}">${text}</a> `;
  const links = ['/moved', '/private/list', '/gone'].map((path) => link(path)).join('') + link('/soup', 'Soup');
  const pages = {
    '/': rankingPage('Best science fiction novels', BOOKS.slice(0, 7), links),
    '/poll': rankingPage(
      'Science fiction novels: the best by poll',
      BOOKS.slice(2),
      '<img src="/pixel.png"><script src="/script.js"></script>',
    ),
    '/private/list': rankingPage('Secret science fiction', BOOKS),
    '/soup': pageWith(
      `<h1>Leek soup</h1><p>Simmer gently and season well.</p>${listHtml('Ingredients', ['2 leeks', '1 onion', '3 potatoes'])}`,
      'Leek soup',
    ),
  };
  const reply = (status, headers, body) => (request, response) => {
    asked.push({ path: request.url, cookie: request.headers.cookie, at: performance.now() });
    response.writeHead(status, headers).end(body);
  };
  const html = { 'content-type': 'text/html; charset=utf-8', 'set-cookie': 'visitor=1' };
  const served = await site({
    ...Object.fromEntries(Object.entries(pages).map(([path, body]) => [path, reply(200, html, body)])),
    '/robots.txt': reply(200, { 'content-type': 'text/plain' }, 'User-agent: *\nDisallow: /private/'),
    '/moved': reply(302, { location: '/poll' }),
  });
  return { ...served, asked };
}

/** On the Find more view, types terms from nothing and starts a crawl at `seed`. */
export async function crawlForNovels(library, seed) {
  await fill(library, 'Genre terms: what kind of page', 'best, novels\n');
  await fill(library, 'Content terms: what it is about', 'science fiction\n');
  await fill(library, 'Addresses, one on each line', seed);
  await press(library, 'Start the crawl');
}
