import type { Pair } from './comparison.ts';
import { pairByIdentifier, pairByRuling, pairByWording, startPairing } from './lines/certain-pairs.ts';
import { pairByLikeness } from './lines/likely-pairs.ts';
import type { PreparedList } from './prepare.ts';

/** Pairs by the surest evidence first. Lines go by their places in `items`. */
function pairByEvidence(a: PreparedList, b: PreparedList): Pair[] {
  const pairing = startPairing(a, b);
  pairByRuling(a, b, pairing);
  pairByIdentifier(a, b, pairing);
  pairByWording(a, b, pairing);
  pairByLikeness(a, b, pairing);
  return pairing.pairs;
}

/** A correction changes only the lines that it names and their partners, though it would shift the threshold for all. */
function pairItems(a: PreparedList, b: PreparedList): Pair[] {
  if (a.corrections.length + b.corrections.length === 0) return pairByEvidence(a, b);
  const pairing = startPairing(a, b);
  pairByRuling(a, b, pairing);
  const uncorrected = pairByEvidence({ ...a, corrections: [] }, { ...b, corrections: [] });
  for (const pair of uncorrected) pairing.take(pair.a, pair.b, pair.score);
  const [wasInA, wasInB] = [new Set(uncorrected.map((pair) => pair.a)), new Set(uncorrected.map((pair) => pair.b))];
  for (const pair of pairByEvidence(a, b)) {
    if (wasInA.has(pair.a) || wasInB.has(pair.b)) pairing.take(pair.a, pair.b, pair.score);
  }
  return pairing.pairs;
}

/** The lines that are the same item, one to one, in the first list's order. */
export function pairLines(a: PreparedList, b: PreparedList): Pair[] {
  const isSwapped = a.fingerprint > b.fingerprint;
  return (isSwapped ? pairItems(b, a) : pairItems(a, b))
    .map((pair) => ({
      a: a.items[isSwapped ? pair.b : pair.a]?.place ?? 0,
      b: b.items[isSwapped ? pair.a : pair.b]?.place ?? 0,
      score: pair.score,
    }))
    .sort((x, y) => x.a - y.a);
}
