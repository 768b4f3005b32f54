import { type LooseLine, labelOf, signsOf } from '../../similarity/excerpt.ts';
import { sum } from '../../text/tally.ts';
import type { ItemLine } from '../alignment.ts';
import type { Gathering } from './gathering.ts';

/** A way of writing a line, at the first line that is so written. */
export interface Wording extends LooseLine {
  line: ItemLine;
}

// A sign leads only to the first wordings that have it, which keeps the search linear.
const HOLDERS_OF_SIGN = 8;
// Enough to make a lead alone, however many hold the sign.
const NAME_WEIGHT = 3;
const DETAIL_WEIGHT = 0.2;
// Of the weight of its words, a lead must share this much with a wording.
const LEAST_SHARE = 0.2;
const LEADS_TRIED = 8;
const MOST_LEADS = 4;

/** For each wording, the few that it may be one item with, likeliest first. They are as common as it is, or more. */
export function findLeads(wordings: readonly Wording[], gathering: Gathering): Map<Wording, Wording[]> {
  const sizeOf = ({ line }: Wording): number => gathering.groupOf(line).lines.length;
  const sorted = wordings.toSorted((x, y) => sizeOf(y) - sizeOf(x));
  const holders = new Map<number, number | number[]>();
  const shared = new Float64Array(sorted.length);
  const leads = new Map<Wording, Wording[]>();
  sorted.forEach((wording, at) => {
    const met: number[] = [];
    function follow(sign: number, worth: number): number {
      const held = holders.get(sign) ?? [];
      // Most signs have one holder, and an array for each would double the memory.
      const others = typeof held === 'number' ? [held] : held;
      const weight = worth / Math.sqrt(others.length || 1);
      for (const other of others) {
        if (shared[other] === 0) met.push(other);
        shared[other] = (shared[other] ?? 0) + weight;
      }
      if (others.length < HOLDERS_OF_SIGN) holders.set(sign, others.length === 0 ? at : others.concat(at));
      return weight;
    }
    const { names, words, details } = signsOf(wording);
    for (const sign of names) follow(sign, NAME_WEIGHT);
    const least = Math.min(1, LEAST_SHARE * sum(words, (sign) => follow(sign, 1)));
    for (const sign of details) follow(sign, DETAIL_WEIGHT);
    const likeliest = met
      .filter((other) => (shared[other] ?? 0) >= least)
      .sort((x, y) => (shared[y] ?? 0) - (shared[x] ?? 0) || x - y)
      .slice(0, LEADS_TRIED)
      .flatMap((other) => sorted[other] ?? []);
    for (const other of met) shared[other] = 0;
    const own = gathering.groupOf(wording.line);
    const possible = likeliest.filter(({ line }) => gathering.canUnite(own, gathering.groupOf(line)));
    // Other names must not be crowded out by one name's many wordings.
    const varied = possible.filter(
      (lead, place) => place < 2 || possible.findIndex((each) => labelOf(each) === labelOf(lead)) === place,
    );
    if (varied.length > 0) leads.set(wording, varied.slice(0, MOST_LEADS));
  });
  return leads;
}
