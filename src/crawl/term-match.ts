import { contentWords } from '../terms/words.ts';
import type { Wording } from './page-digest.ts';

// Terms come best first: the seventh counts half as much as the first.
const HALF_WEIGHT_RANK = 6;
// A term that the user did not choose counts for less than any that they did.
const ADDED_WEIGHT = 0.15;
// On a page of the usual length, this many uses make a term half present; a longer page needs more.
const HALF_PRESENT_USES = 1.5;
const USUAL_WORDS = 400;
// A title or heading makes a term three quarters present, on a page of any length.
const PROMINENCE = 3;

export interface Terms {
  genre: readonly string[];
  content: readonly string[];
}

export interface WeightedTerm {
  stems: string[];
  weight: number;
}

export function weighTerms(terms: readonly string[], language: string, added: readonly string[] = []): WeightedTerm[] {
  return [
    ...terms.map((term, rank) => ({ stems: contentWords(term, language), weight: 1 / (1 + rank / HALF_WEIGHT_RANK) })),
    ...added.map((term) => ({ stems: contentWords(term, language), weight: ADDED_WEIGHT })),
  ].filter(({ stems }) => stems.length > 0);
}

/**
 * How fully a page uses the terms, from 0 to 1. A phrase is as present as its rarest word. Unlike a cosine with the
 * whole page, it has one scale for short and long pages, and one term repeated cannot stand in for the others.
 */
export function presenceOf(terms: readonly WeightedTerm[], { counts, title, emphasised }: Wording): number {
  const words = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const half = (HALF_PRESENT_USES * (1 + words / USUAL_WORDS)) / 2;
  const strength = (stem: string): number =>
    (counts.get(stem) ?? 0) / half + (title.has(stem) || emphasised.has(stem) ? PROMINENCE : 0);
  let [present, all] = [0, 0];
  for (const { stems, weight } of terms) {
    const weakest = Math.min(...stems.map(strength));
    present += (weight * weakest) / (weakest + 1);
    all += weight;
  }
  return present / (all || 1);
}

/** The cosine of a few words, such as an address's or a link's, against the terms' words. */
export function cosineTo(terms: readonly WeightedTerm[]): (words: readonly string[]) => number {
  const weights = new Map<string, number>();
  for (const { stems, weight } of terms) {
    for (const stem of stems) weights.set(stem, Math.max(weights.get(stem) ?? 0, weight));
  }
  const length = Math.hypot(...weights.values());
  return (words) => {
    const distinct = [...new Set(words)];
    const shared = distinct.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0);
    return shared / (length * Math.sqrt(distinct.length) || 1);
  };
}
