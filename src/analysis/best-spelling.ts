import { nameKeyOf } from '../list/corrections.ts';
import { best, byFrequency, commonest } from '../text/tally.ts';

const accentsIn = (name: string): number => name.normalize('NFD').match(/\p{M}/gu)?.length ?? 0;

/**
 * The wording that most lines use; of equals, the shortest, which is the least likely to carry extras. Of its
 * spellings, one that is not all capitals wins, then one with accents, then one with a capital, then the commonest.
 */
export function bestSpelling(names: readonly string[]): string {
  if (names.every((name) => name === names[0])) return names[0] ?? '';
  const wording = commonest(names.map(nameKeyOf).sort((a, b) => a.length - b.length));
  const spellings = byFrequency(names.filter((name) => nameKeyOf(name) === wording));
  const hasCapital = (name: string): boolean => name !== name.toLowerCase();
  // One short word in capitals is more often an acronym than shouting.
  const isShouted = (name: string): boolean => hasCapital(name) && name === name.toUpperCase() && name.length > 4;
  return (
    best(
      spellings,
      (name) => 4 * Number(!isShouted(name)) + 2 * Math.sign(accentsIn(name)) + Number(hasCapital(name)),
    ) ?? ''
  );
}
