import type { Stored, WebList } from '../../src/list/model.ts';
import { loadLists } from './lists-data.ts';

const MIN_LINES = 5;
const MAX_LINES = 40;

/** A repeatable stream of numbers from 0 up to 1. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** `count` of the items, or all if there are no more, in their order. */
export function someOf<Item>(items: readonly Item[], count: number, random: () => number): Item[] {
  let wanted = count;
  return items.filter((_, place) => Math.floor(random() * (items.length - place)) < wanted && wanted-- > 0);
}

/**
 * A synthetic collection: each list is 5 to 40 random lines of a real one, with its titles and a link of its own.
 * The same seed gives the same lists, and a smaller count gives the start of a larger one.
 */
export function sampleLists(source: string | readonly Stored[], count: number, seed = 1): Stored[] {
  const originals = typeof source === 'string' ? loadLists(source) : source;
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, number) => {
    const original = originals[below(originals.length)] as Stored;
    const lines = someOf(original.lines, MIN_LINES + below(MAX_LINES - MIN_LINES + 1), random);
    const id = `sample-${seed}-${number}`;
    return { ...original, id, link: `${original.link}${original.link.includes('?') ? '&' : '?'}copy=${id}`, lines };
  });
}

/** A page that holds the list as a table. */
export function pageOf({ title, pageTitle, lines }: WebList): string {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const rows = lines.map(({ elements }) => `<tr>${elements.map((text) => `<td>${escaped(text)}`).join('')}`);
  return `<!doctype html><meta charset="utf-8"><title>${escaped(pageTitle)}</title><h1>${escaped(title)}</h1><table>${rows.join('')}</table>`;
}
