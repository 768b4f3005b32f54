import { siteOf, webUrl } from '../list/address.ts';
import { isTrackingParameter } from '../list/tracking.ts';
import { hashText } from '../text/hash.ts';
import { decodeUnreserved } from './escapes.ts';

const FILE_ENDING =
  /\.(a?png|avif|bmp|gif|ico|jpe?g|svgz?|tiff?|webp|aac|flac|m4[av]|mp[34]|og[gv]|wav|avi|mkv|mov|webm|wmv|7z|bz2|gz|rar|tar|tgz|xz|zip|zst|apk|bin|deb|dmg|exe|iso|jar|msi|rpm|csv|docx?|epub|od[pst]|pdf|pptx?|ps|rtf|txt|xlsx?|atom|css|ics|json|rss|xml|otf|ttf|woff2?)$/i;
const INDEX_PAGE = /\/(index\.(html?|php))?$/i;
const PAGE_ENDING = /\.([sx]?html?|php|aspx?|jsp)$/i;
// Deeper families than this hold one page each.
const MAX_FAMILIES = 6;

/** The address to fetch for a link: absolute, without a fragment or what only identifies the visitor. */
export function cleanAddress(href: string, base?: string): string | undefined {
  const url = webUrl(href, base);
  if (!url) return undefined;
  url.hash = '';
  url.pathname = decodeUnreserved(url.pathname).replace(/;jsessionid=[^/]*/i, '');
  // Parameters are not parsed and written again, as some servers mind how theirs are spelled.
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => parameter && !isTrackingParameter(parameter)).join('&');
  return url.href;
}

/** The same number for addresses that differ in scheme, `www.`, a final slash or the order of their parameters. */
export function pageKey(address: string): number {
  const { port, pathname, search } = new URL(address);
  const query = search.slice(1).split('&').sort();
  return hashText(`${siteOf(address)}:${port}${pathname.replace(INDEX_PAGE, '')}?${query}`);
}

export function namesAFile(address: string): boolean {
  const { pathname } = new URL(address);
  // Wikis give a page about a file the file's name: "File:Cover.jpg".
  return FILE_ENDING.test(pathname) && !/:[^/]*$/.test(pathname);
}

/** The path and query as words. */
export function addressText(address: string): string {
  const { pathname, search } = new URL(address);
  const text = pathname.replace(PAGE_ENDING, '') + search;
  // Read as a query, since that never fails on a broken escape.
  const decoded = new URLSearchParams(`text=${text.replaceAll('&', ' ')}`).get('text') ?? '';
  return decoded.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
}

/**
 * Ever narrower sets of addresses that this one belongs to, widest first. For `a.test/books/top-10.html`:
 * `a.test`, `a.test/books/`, `a.test/books/top-` and `a.test/books/top-#`.
 */
export function familiesOf(address: string): string[] {
  const { pathname, search } = new URL(address);
  const path = (pathname.replace(INDEX_PAGE, '/').replace(PAGE_ENDING, '') + search).replace(/\d+/g, '#');
  const parts = path.slice(1).match(/[^/?=&_.-]*[/?=&_.-]|.+/g) ?? [];
  const site = siteOf(address);
  return [site, ...parts.slice(0, MAX_FAMILIES).map((_, at) => `${site}/${parts.slice(0, at + 1).join('')}`)];
}
