import type { Stored } from '../../src/list/model.ts';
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
    let wanted = MIN_LINES + below(MAX_LINES - MIN_LINES + 1);
    const lines = original.lines.filter(
      (_line, place) => below(original.lines.length - place) < wanted && wanted-- > 0,
    );
    const id = `sample-${seed}-${number}`;
    return { ...original, id, link: `${original.link}${original.link.includes('?') ? '&' : '?'}copy=${id}`, lines };
  });
}
