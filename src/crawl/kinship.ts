import { siteOf } from '../list/address.ts';
import { familiesOf } from './addresses.ts';
import { likenessTo } from './sketch.ts';
import type { Sketch } from './state.ts';

// Any two pages of a site share much of their wording, so that it proves less there than between sites.
const SAME_SITE_DISCOUNT = 0.57;
// Being in the examples' family of addresses doubles a score, and being outside it halves it.
const FAMILY_PULL = 1.4;
// Each level narrower that the examples still share says this many times more about what they are.
const NARROWER_FAMILY_GAIN = 3;
// One example cannot show whether its folder is its kind's.
const LONE_EXAMPLE_TRUST = 0.5;
// What two examples of three share counts for about a third of what all share.
const STEEPNESS = 3;
const MARKUP_PULL = 0.6;
// Markup this close to the examples' own likeness to each other neither helps nor harms.
const NEUTRAL_MARKUP = 0.85;
const MARKUP_RANGE = { least: -0.5, most: 0.25 };

/** From -0.5, outside the families that the examples share, to 0.5, inside them all. 0 if they share none. */
function familyEvidence(exampleUrls: string[], url: string): number {
  const families = new Map<string, { share: number; depth: number }>();
  for (const [depth, family] of exampleUrls.flatMap((example) => [...familiesOf(example).slice(1).entries()])) {
    families.set(family, { share: (families.get(family)?.share ?? 0) + 1 / exampleUrls.length, depth });
  }
  const isLone = exampleUrls.length === 1;
  const own = familiesOf(url);
  let [inside, all, agreement] = [0, 0, 0];
  for (const [family, { share, depth }] of families) {
    if (isLone ? !family.endsWith('/') : share <= 0.5) continue;
    const trust = isLone ? LONE_EXAMPLE_TRUST : share ** STEEPNESS;
    const weight = trust ** 2 * NARROWER_FAMILY_GAIN ** depth;
    agreement = Math.max(agreement, trust);
    all += weight;
    if (own.includes(family)) inside += weight;
  }
  return agreement * (inside / (all || 1) - 0.5);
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
  if (neighbours.length === 0) return 1;
  const family = familyEvidence(
    neighbours.flatMap((example) => example.url ?? []),
    url,
  );
  const template = markupEvidence(
    neighbours.map((example) => example.markup),
    markup,
  );
  return SAME_SITE_DISCOUNT * Math.exp(FAMILY_PULL * family + MARKUP_PULL * template);
}
