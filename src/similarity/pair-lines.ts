import type { Pair } from './comparison.ts';
import { pairByIdentifier, pairByRuling, pairByWording, startPairing } from './lines/certain-pairs.ts';
import { pairByLikeness } from './lines/likely-pairs.ts';
import type { PreparedList } from './prepare.ts';

/** Pairs by the surest evidence first. Lines go by their places in `items`. */
function pairItems(a: PreparedList, b: PreparedList): Pair[] {
  const pairing = startPairing(a, b);
  pairByRuling(a, b, pairing);
  pairByIdentifier(a, b, pairing);
  pairByWording(a, b, pairing);
  pairByLikeness(a, b, pairing);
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
