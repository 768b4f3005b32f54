import { contentWords } from '../terms/words.ts';
import type { Sketch } from './state.ts';

const MOST_ADDED = 4;
// Below this, two words merely occur on some of the same pages.
const LEAST_ASSOCIATION = 0.5;

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);

/** The normalised association of two words' counts over the same pages: 1 if they are equal, 0 if they never meet. */
function association(a: number[], b: number[]): number {
  return dot(a, b) / (dot(a, a) + dot(b, b) - dot(a, b));
}

/** Words that most of the pages, and at least two, use about as much as they use one of the terms. Best first. */
export function associatedTerms(termWords: ReadonlySet<string>, pages: readonly Sketch[], language: string): string[] {
  const rows = new Map<string, { spelling: string; counts: number[] }>();
  for (const [at, { words }] of pages.entries()) {
    for (const [spelling, count] of words) {
      const [stem = spelling] = contentWords(spelling, language);
      const row = rows.get(stem) ?? { spelling, counts: pages.map(() => 0) };
      row.counts[at] = count;
      rows.set(stem, row);
    }
  }
  const termRows = [...termWords].flatMap((word) => rows.get(word) ?? []);
  return [...rows]
    .filter(
      ([stem, { counts }]) => !termWords.has(stem) && counts.filter(Boolean).length > Math.max(1, pages.length / 2),
    )
    .map(([, { spelling, counts }]) => {
      const close = termRows
        .map((term) => association(term.counts, counts))
        .filter((value) => value >= LEAST_ASSOCIATION);
      return { spelling, strength: close.reduce((sum, value) => sum + value, 0) };
    })
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_ADDED)
    .map(({ spelling }) => spelling);
}
