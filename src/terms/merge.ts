export const MERGES = ['modified', 'mean', 'minimum'] as const;
export type Merge = (typeof MERGES)[number];

/** A term of one example. A lower weight is better. */
export interface ExampleTerm {
  term: string;
  /** The stems of its words: terms with the same stems, in any order, share a lemma. */
  stems: string[];
  weight: number;
}

export interface Merged extends ExampleTerm {
  /** How many of the examples have it. */
  examples: number;
}

export const lemmaOf = ({ stems }: Pick<ExampleTerm, 'stems'>): string => stems.toSorted().join(' ');

const mean = (weights: number[]): number => weights.reduce((sum, weight) => sum + weight, 0) / weights.length;

const COMBINE: Record<Merge, (weights: number[]) => number> = {
  modified: (weights) => mean(weights) / weights.length,
  mean,
  minimum: (weights) => Math.min(...weights),
};

const byWeight = (a: ExampleTerm, b: ExampleTerm): number => a.weight - b.weight;

/** One list from a list for each example, best first. Of the terms that share a lemma, the best stands for all. */
export function mergeCandidates(lists: readonly ExampleTerm[][], merge: Merge): Merged[] {
  const lemmas = new Map<string, { best: ExampleTerm; weights: Map<number, number> }>();
  lists.forEach((list, example) => {
    for (const candidate of list) {
      const entry = lemmas.get(lemmaOf(candidate)) ?? { best: candidate, weights: new Map<number, number>() };
      if (candidate.weight < entry.best.weight) entry.best = candidate;
      entry.weights.set(example, Math.min(candidate.weight, entry.weights.get(example) ?? candidate.weight));
      lemmas.set(lemmaOf(candidate), entry);
    }
  });
  return [...lemmas.values()]
    .map(({ best, weights }) => ({ ...best, weight: COMBINE[merge]([...weights.values()]), examples: weights.size }))
    .sort((a, b) => byWeight(a, b) || b.examples - a.examples);
}

/** One holds the other, or both are cut from one longer phrase and so share two words. */
function overlap(a: ExampleTerm, b: ExampleTerm): boolean {
  const shared = a.stems.filter((stem) => b.stems.includes(stem)).length;
  return shared >= Math.min(a.stems.length, b.stems.length, 2);
}

/** The first `limit` terms that overlap no better term. */
export function withoutOverlap<Term extends ExampleTerm>(ranked: readonly Term[], limit: number): Term[] {
  const kept: Term[] = [];
  for (const term of ranked) {
    if (kept.length >= limit) break;
    if (!kept.some((better) => overlap(better, term))) kept.push(term);
  }
  return kept;
}
