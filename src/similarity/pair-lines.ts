import { forAllLists } from '../list/corrections.ts';
import type { Correction } from '../list/model.ts';
import type { Pair } from './comparison.ts';
import { pairByCertainty, pairByRuling, startPairing } from './lines/certain-pairs.ts';
import { pairByLikeness } from './lines/likely-pairs.ts';
import { rulings } from './lines/rulings.ts';
import type { PreparedList } from './prepare.ts';

/** Pairs by the surest evidence first. Lines go by their places in `items`. */
function pairByEvidence(a: PreparedList, b: PreparedList): Pair[] {
  const pairing = pairByCertainty(a, b);
  pairByLikeness(a, b, pairing);
  return pairing.pairs;
}

/** A correction changes only the lines that it names and their partners, though it would shift the threshold for all. */
function pairItems(a: PreparedList, b: PreparedList): Pair[] {
  const uncorrected = pairByEvidence({ ...a, corrections: [] }, { ...b, corrections: [] });
  const parted = rulings(a, b, false);
  const ruled = startPairing(a, b);
  pairByRuling(a, b, ruled);
  if (parted.length + ruled.pairs.length === 0) return uncorrected;

  const { pairs, takenA, takenB, isAllowed } = ruled;
  const keep = (pair: Pair): void => {
    if (takenA[pair.a] || takenB[pair.b] || !isAllowed(pair.a, pair.b)) return;
    takenA[pair.a] = takenB[pair.b] = 1;
    pairs.push(pair);
  };
  uncorrected.forEach(keep);
  const textIn = ({ items, named }: PreparedList, at: number): string => named.textAt(items[at]?.place ?? -1);
  // If a parted line's twin took its place, Unpair would seem to have done nothing.
  const readsAsParted = (pair: Pair): boolean =>
    parted.some(([[x = -1], [y = -1]]) => textIn(a, x) === textIn(a, pair.a) && textIn(b, y) === textIn(b, pair.b));
  const [wasInA, wasInB] = [new Set(uncorrected.map((pair) => pair.a)), new Set(uncorrected.map((pair) => pair.b))];
  for (const pair of pairByEvidence(a, b)) {
    if ((wasInA.has(pair.a) || wasInB.has(pair.b)) && !readsAsParted(pair)) keep(pair);
  }
  return pairs;
}

/**
 * The lines that are the same item, one to one, in the first list's order. This is the one verdict: whatever else
 * needs to know asks here. `always` are the corrections that hold between any two lists.
 */
export function pairLines(a: PreparedList, b: PreparedList, always: readonly Correction[] = []): Pair[] {
  const isSwapped = a.fingerprint > b.fingerprint;
  const general = a.named.concerning(always).map(forAllLists);
  const corrected = general.length === 0 ? a : { ...a, corrections: [...a.corrections, ...general] };
  const pairUp = corrected.corrections.length + b.corrections.length === 0 ? pairByEvidence : pairItems;
  return (isSwapped ? pairUp(b, corrected) : pairUp(corrected, b))
    .map((pair) => ({
      ...pair,
      a: a.items[isSwapped ? pair.b : pair.a]?.place ?? 0,
      b: b.items[isSwapped ? pair.a : pair.b]?.place ?? 0,
    }))
    .sort((x, y) => x.a - y.a);
}
