export { compare } from './compare.ts';
export type { Comparison, Pair, Relation } from './comparison.ts';
export { createIndex, type ItemPlace, type ListIndex, type Match } from './memory-index.ts';
export type { CompareOptions, Metric, Profile } from './options.ts';
export type { Statistics } from './statistics.ts';
