import { siteOf } from '../list/address.ts';
import { familiesOf } from './addresses.ts';
import { likenessTo } from './sketch.ts';
import type { Sketch } from './state.ts';

// Being in the examples' family of addresses doubles a score, and being outside it halves it.
export const K = { FAMILY_PULL: 1.4, MARKUP_PULL: 0.6, LONE: 0.5 };
const STEEPNESS = 3;
// Markup this close to the examples' own likeness to each other neither helps nor harms.
const NEUTRAL_MARKUP = 0.85;
const MARKUP_RANGE = { least: -0.5, most: 0.25 };

/** From -0.5, outside the families that the examples share, to 0.5, inside them all. 0 if they share none. */
function familyEvidence(exampleUrls: string[], url: string): number {
  const shares = new Map<string, number>();
  for (const family of exampleUrls.flatMap((example) => familiesOf(example).slice(1))) {
    shares.set(family, (shares.get(family) ?? 0) + 1 / exampleUrls.length);
  }
  // One example cannot show which part of its name is its kind's, so only its folders count.
  const isLone = exampleUrls.length === 1;
  const shared = [...shares].filter(([family, share]) => (isLone ? family.endsWith('/') : share > 0.5));
  const own = familiesOf(url);
  const weightOf = (families: typeof shared): number => families.reduce((sum, [, share]) => sum + share ** 6, 0);
  const agreement = Math.max(0, ...shared.map(([, share]) => share)) ** STEEPNESS * (isLone ? K.LONE : 1);
  return agreement * (weightOf(shared.filter(([family]) => own.includes(family))) / (weightOf(shared) || 1) - 0.5);
}

function markupEvidence(examples: number[][], markup: number[]): number {
  if (examples.length < 2) return 0;
  const usual = examples.reduce((sum, own, at) => sum + likenessTo(examples.toSpliced(at, 1), STEEPNESS)(own), 0);
  const relative = likenessTo(examples, STEEPNESS)(markup) / (usual / examples.length || 1);
  return Math.min(Math.max(relative - NEUTRAL_MARKUP, MARKUP_RANGE.least), MARKUP_RANGE.most);
}

/**
 * What a page's score is multiplied by for having the address shape and the markup of the examples on its own site.
 * These mean nothing between sites, so it is 1 on a site without an example.
 */
export function kinship(examples: readonly Sketch[], url: string, markup: number[]): number {
  const neighbours = examples.filter((example) => example.url && siteOf(example.url) === siteOf(url));
  const family = familyEvidence(
    neighbours.flatMap((example) => example.url ?? []),
    url,
  );
  const template = markupEvidence(
    neighbours.map((example) => example.markup),
    markup,
  );
  return Math.exp(K.FAMILY_PULL * family + K.MARKUP_PULL * template);
}
