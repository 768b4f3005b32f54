import { distance } from 'fastest-levenshtein';
import type { Metric } from '../options.ts';

/** A text as the five metrics read it. */
export interface Tokens {
  /** The tokens joined by single spaces. */
  text: string;
  counts: Map<string, number>;
  length: number;
  /** The squared length of the count vector. */
  squaredNorm: number;
}

export function countTokens(tokens: readonly string[]): Tokens {
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const squaredNorm = [...counts.values()].reduce((sum, count) => sum + count * count, 0);
  return { text: tokens.join(' '), counts, length: tokens.length, squaredNorm };
}

function dotProduct(a: Tokens, b: Tokens): number {
  let sum = 0;
  for (const [token, count] of a.counts) sum += count * (b.counts.get(token) ?? 0);
  return sum;
}

function cosine(a: Tokens, b: Tokens): number {
  return dotProduct(a, b) / Math.sqrt(a.squaredNorm * b.squaredNorm) || 0;
}

function euclidean(a: Tokens, b: Tokens): number {
  const squaredDistance = a.squaredNorm + b.squaredNorm - 2 * dotProduct(a, b);
  return 1 - Math.sqrt(squaredDistance / (a.length ** 2 + b.length ** 2));
}

function jaccard(a: Tokens, b: Tokens): number {
  let shared = 0;
  for (const token of a.counts.keys()) if (b.counts.has(token)) shared++;
  return shared / (a.counts.size + b.counts.size - shared);
}

function levenshtein({ text: a }: Tokens, { text: b }: Tokens): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length);
}

/** The characters of `text` that `other` has within `reach` places, each used once. */
function commonCharacters(text: string, other: string, reach: number): string {
  const used = new Uint8Array(other.length);
  let common = '';
  for (let place = 0; place < text.length; place++) {
    const end = Math.min(place + reach + 1, other.length);
    let found = Math.max(0, place - reach);
    while (found < end && (used[found] || other[found] !== text[place])) found++;
    if (found >= end) continue;
    used[found] = 1;
    common += text[place];
  }
  return common;
}

function jaro({ text: a }: Tokens, { text: b }: Tokens): number {
  const reach = Math.max(0, Math.floor(Math.max(a.length, b.length) / 2) - 1);
  const [inA, inB] = [commonCharacters(a, b, reach), commonCharacters(b, a, reach)];
  const common = inA.length;
  if (common === 0) return 0;
  let misplaced = 0;
  for (let place = 0; place < common; place++) if (inA[place] !== inB[place]) misplaced++;
  return (common / a.length + common / b.length + (common - misplaced / 2) / common) / 3;
}

const BY_NAME = { cosine, euclidean, jaccard, levenshtein, jaro };

/** From 0 to 1, as SimMetrics 4.1.1 defines each metric. Two empty texts score 1. */
export function measure(metric: Metric, a: Tokens, b: Tokens): number {
  return a.length + b.length === 0 ? 1 : BY_NAME[metric](a, b);
}
