import { nameKeyOf } from '../list/corrections.ts';
import { best, byFrequency, commonest } from '../text/tally.ts';

// A word this short in capitals is more often an acronym than shouting.
const LONGEST_ACRONYM = 4;

function meritOf(name: string, isUsual: boolean, areProper: boolean): number {
  const hasCapital = name !== name.toLowerCase();
  const isShouted = hasCapital && name === name.toUpperCase() && (name.length > LONGEST_ACRONYM || !isUsual);
  return 4 * Number(!isShouted) + 2 * Number(/\p{M}/u.test(name.normalize('NFD'))) + Number(hasCapital === areProper);
}

/**
 * The wording that most lines use; of equals, the shortest, which is the least likely to carry extras. Of its
 * spellings, one that is not all capitals wins, then one with accents, then one with a capital, then the commonest.
 * Names that are not proper, such as ingredients, read better without the capital.
 */
export function bestSpelling(names: readonly string[], areProper = true): string {
  if (names.every((name) => name === names[0])) return names[0] ?? '';
  const wording = commonest(names.map(nameKeyOf).sort((a, b) => a.length - b.length));
  const spellings = byFrequency(names.filter((name) => nameKeyOf(name) === wording));
  return (
    best(spellings, (name) =>
      meritOf(name, 2 * names.filter((each) => each === name).length > names.length, areProper),
    ) ?? ''
  );
}
