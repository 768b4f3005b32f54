// Which addresses are pages of the list being collected. The list's own Next link shows how they are made.

import { PAGING_NAME } from '../../detection/own-pager.ts';
import { pageAddress, webUrl } from '../../list/address.ts';
import type { Step } from '../../messages/collecting.ts';
import { pageWording } from '../../text/languages/index.ts';

// "/page/2", "-p2" or "/index_2.html" at the end of a path.
const PAGE_IN_PATH = new RegExp(
  String.raw`(?:[/_,-](?:p|pg|index|${pageWording('pageParameter')})[/_=-]?\d+|/index)?(?:\.\w{3,4})?/?$`,
  'i',
);
// A number with the word that says what it counts: "page=2", "category/12".
const NAMED_NUMBER = /\p{L}*[^\p{L}\d]*\d+/gu;

/** One spelling for an address, with an app's route read as part of its path. */
function partsOf(address: string): { path: string; query: [string, string][] } {
  const url = webUrl(pageAddress(address));
  const [route = '', routeQuery = ''] = url?.hash.split('?') ?? [];
  const query = [...(url?.searchParams ?? []), ...new URLSearchParams(routeQuery)];
  return { path: `${url?.pathname}${route}`, query: query.filter(([, value]) => value !== '').sort() };
}

function spelling(address: string): string {
  const { path, query } = partsOf(address);
  return `${path}?${query.map((pair) => pair.join('=')).join('&')}`;
}

function withoutPaging(address: string): string {
  const { path, query } = partsOf(address);
  // "from=Paris" and "q=kettle" say what was searched for, and "from=40" and "cursor=Zm9v" how far down.
  const isPaging = ([name, value]: [string, string]): boolean =>
    PAGING_NAME.test(name) && (/^\d+$/.test(value) || /cursor|token|after|before/i.test(name));
  return `${path.replace(PAGE_IN_PATH, '')}?${query.filter((pair) => !isPaging(pair))}`;
}

/** Whether `address` is where the step leads, but for the numbers that the step itself changes. */
function isAlong({ from, to }: Step, address: string): boolean {
  const steady = new Set(spelling(from).match(NAMED_NUMBER));
  const [model, here] = [spelling(to), spelling(address)];
  const numbers = here.match(NAMED_NUMBER) ?? [];
  return (
    model.replace(/\d+/g, '0') === here.replace(/\d+/g, '0') &&
    (model.match(NAMED_NUMBER) ?? []).every((number, at) => !steady.has(number) || numbers[at] === number)
  );
}

/** Whether `address` is another page of the list that began at `first`, given the Next links seen on its pages. */
export function isInSeries(address: string, first: string, steps: Step[]): boolean {
  const stem = withoutPaging(address);
  return (
    stem === withoutPaging(first) || steps.some((step) => stem === withoutPaging(step.to) || isAlong(step, address))
  );
}
