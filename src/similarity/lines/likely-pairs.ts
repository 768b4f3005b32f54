import type { PreparedList } from '../prepare.ts';
import type { Pairing } from './certain-pairs.ts';
import { type Edge, edgesOf } from './edges.ts';
import { featuresOf, hasSameName } from './features.ts';
import { chanceOf } from './network.ts';
import { overlapOf } from './overlap.ts';
import { NETWORK } from './weights.ts';

/** Two lines, by their places in the lists' `items`, as the scorer sees them. */
export interface Described {
  a: number;
  b: number;
  edge: Edge;
  features: number[];
}

// The fit also sees lists that share nothing, which lowers all its chances.
export const SAME_ITEM = 0.4;
// In short lists the chances stay low for want of evidence, but one name with nothing against it is not in doubt.
const SAME_NAME_SURE = 0.55;

export function describePairs(a: PreparedList, b: PreparedList, pairing: Pairing): Described[] {
  const edges = pairing.pairs.length < Math.min(a.items.length, b.items.length) ? edgesOf(a, b, pairing) : [];
  if (edges.length === 0) return [];
  const overlap = overlapOf(a, b, pairing.pairs, edges);
  return edges.map((edge) => ({ a: edge.a, b: edge.b, edge, features: featuresOf(edge, overlap) }));
}

/** Pairs the free lines that the scorer takes for one item, the likeliest first. */
export function pairByLikeness(a: PreparedList, b: PreparedList, pairing: Pairing): void {
  const likely = describePairs(a, b, pairing)
    .map((pair) => ({ pair, chance: chanceOf(NETWORK, pair.features) }))
    .filter(({ chance }) => chance >= SAME_ITEM);
  for (const { pair, chance } of likely.sort((x, y) => y.chance - x.chance))
    pairing.take(
      pair.a,
      pair.b,
      chance >= SAME_NAME_SURE && hasSameName(pair.edge) ? Math.max(chance, pair.edge.likeness) : chance,
    );
}
