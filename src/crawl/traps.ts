import { hashText } from '../text/hash.ts';

// A real archive's pages lead to something worth keeping well before this many.
const MAX_FRUITLESS_PAGES = 15;
const MAX_SEGMENTS = 16;
const MAX_SEGMENT_REPEATS = 3;
const MAX_ADDRESS_LENGTH = 1000;

/** The address with `*` for the query and for every part of the path from the first that holds a digit. */
export function patternOf(address: string): string {
  const { host, pathname, search } = new URL(address);
  const segments = pathname.split('/');
  const first = segments.findIndex((segment) => /\d/.test(segment));
  const path = segments.map((segment, at) => (first >= 0 && at >= first ? '*' : segment)).join('/');
  return host + path + (search && '?*');
}

/** Whether the address has grown as one does when a relative link is resolved against itself again and again. */
export function isOvergrown(address: string): boolean {
  const segments = new URL(address).pathname.split('/').filter(Boolean);
  const repeats = (segment: string): number => segments.filter((other) => other === segment).length;
  return (
    address.length > MAX_ADDRESS_LENGTH ||
    segments.length > MAX_SEGMENTS ||
    segments.some((segment) => repeats(segment) > MAX_SEGMENT_REPEATS)
  );
}

export const patternKey = (address: string): number => hashText(patternOf(address));

/** Finds the patterns whose pages only lead to more of their kind, as a calendar's or a filter's do. */
export class Traps {
  /** For each pattern, the pages reached from their like since it last led to anything new and relevant. */
  readonly fruitless: Map<number, number>;

  constructor(fruitless: Iterable<[number, number]>) {
    this.fruitless = new Map(fruitless);
  }

  isTrap(pattern: number): boolean {
    return (this.fruitless.get(pattern) ?? 0) >= MAX_FRUITLESS_PAGES;
  }

  /** Whether to skip a link on a page of pattern `from`. Links into a trap from other pages are finite, and stay. */
  holds(address: string, from: number): boolean {
    return this.isTrap(from) && from === patternKey(address);
  }

  /** True once for each host, so that its overgrown addresses are reported once. */
  isFirstOvergrown(address: string): boolean {
    const host = hashText(new URL(address).host);
    const isFirst = !this.isTrap(host);
    this.fruitless.set(host, MAX_FRUITLESS_PAGES);
    return isFirst;
  }

  /** Notes a visit to a page, linked from one of pattern `from`. True if this shows `from` to be a trap. */
  note(address: string, from: number, isFruitful: boolean): boolean {
    if (this.isTrap(from)) return false;
    if (isFruitful) this.fruitless.delete(from);
    else if (from === patternKey(address)) this.fruitless.set(from, (this.fruitless.get(from) ?? 0) + 1);
    return this.isTrap(from);
  }
}
