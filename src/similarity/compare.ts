import type { DetailedList } from '../list/model.ts';
import type { Comparison } from './comparison.ts';
import { comparePrepared } from './default-profile.ts';
import { type CompareOptions, resolveOptions } from './options.ts';
import { prepareWith } from './prepare.ts';
import { readSynonyms } from './synonyms.ts';
import { compareAsPublished } from './thesis/compare.ts';

export type { Comparison, Pair, Relation } from './comparison.ts';

/** `compare` with its first list fixed and read only once, for scanning a collection. */
export function comparerFor(a: DetailedList, options?: CompareOptions): (b: DetailedList) => Comparison {
  const resolved = resolveOptions(options);
  if (resolved.profile === 'thesis') return (b) => compareAsPublished(a, b, resolved);
  const synonyms = readSynonyms(resolved.synonyms);
  const prepared = prepareWith(a, synonyms);
  return (b) => comparePrepared(prepared, prepareWith(b, synonyms), resolved);
}

/** How alike two lists are by WebListSim, and which of their lines pair up. */
export function compare(a: DetailedList, b: DetailedList, options?: CompareOptions): Comparison {
  return comparerFor(a, options)(b);
}
