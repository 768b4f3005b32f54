import type { Context, Field } from './context.ts';
import { type Statistics, wordWeight } from './statistics.ts';

// The text before a list is as often an advert or a menu as an introduction.
const PARAGRAPH_WEIGHT = 0.5;
const PAGE_FIELDS = [
  ['pageTitle', 1],
  ['link', 1],
  ['paragraph', PARAGRAPH_WEIGHT],
] as const;
// The share of the page score that comes from reading the fields as one text.
const TOPIC_SHARE = 0.5;

export function squaredLength(field: Field, statistics: Statistics | undefined): number {
  return field.reduce((sum, { id, weight }) => sum + (weight * wordWeight(id, statistics)) ** 2, 0);
}

function cosine(a: Field, b: Field, statistics: Statistics | undefined): number {
  let product = 0;
  let at = 0;
  for (const { id, weight } of a) {
    while ((b[at]?.id ?? id) < id) at++;
    if (b[at]?.id === id) product += weight * (b[at]?.weight ?? 0) * wordWeight(id, statistics) ** 2;
  }
  if (product === 0) return 0;
  const score = product / Math.sqrt(squaredLength(a, statistics) * squaredLength(b, statistics));
  return score > 1 - 1e-12 ? 1 : score;
}

function withoutPartsOf(field: Field, other: Field): Field {
  const parts = new Set(other.map(({ part }) => part));
  return field.filter(({ part }) => !parts.has(part));
}

/** EP and the list titles' score, from 0 to 1. Each is null when one of the lists has nothing to compare. */
export function scoreContexts(
  a: Context,
  b: Context,
  lineScore: number,
  statistics: Statistics | undefined,
): { pageScore: number | null; titleScore: number | null } {
  const scoreOf = (name: Exclude<keyof Context, 'site'>): number | null => {
    const x = a[name];
    const y = b[name];
    if (x.length === 0 || y.length === 0) return null;
    const whole = cosine(x, y, statistics);
    if (a.site === '' || a.site !== b.site || whole === 0) return whole;
    // What one site repeats word for word is its template, and counts only as far as the lines bear it out.
    return lineScore * whole + (1 - lineScore) * cosine(withoutPartsOf(x, y), withoutPartsOf(y, x), statistics);
  };
  let sum = 0;
  let total = 0;
  for (const [name, weight] of PAGE_FIELDS) {
    const score = scoreOf(name);
    sum += weight * (score ?? 0);
    total += score === null ? 0 : weight;
  }
  const pageScore =
    total === 0 ? null : (1 - TOPIC_SHARE) * (sum / total) + TOPIC_SHARE * (scoreOf('topic') ?? sum / total);
  return { pageScore, titleScore: scoreOf('title') };
}
