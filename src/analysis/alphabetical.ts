import { fold } from '../text/fold.ts';
import { classOf } from '../text/vocabulary.ts';
import type { Placing } from './difference.ts';

// One ranking of six in 720 is alphabetical by chance.
const FEWEST_LINES = 6;
// "Part 1", "Part 2" and "Part 3" are in order for another reason.
const FEWEST_INITIALS = 4;
// Editors sort numbers, spaces and accents in their own ways, so one line in this many may be out of place.
const LINES_PER_SLIP = 10;

const collator = new Intl.Collator('en', { numeric: true, ignorePunctuation: true });

const withoutArticle = (name: string): string =>
  name.replace(/^(\p{L}{1,3})[\s'’]+(?=.)/u, (whole, word: string) => (classOf(word) === 'link' ? '' : whole));

function areSorted(names: readonly string[]): boolean {
  if (new Set(names.flatMap((name) => /^\p{L}/u.exec(name) ?? [])).size < FEWEST_INITIALS) return false;
  let slipsLeft = Math.floor(names.length / LINES_PER_SLIP);
  return names.every((name, at) => collator.compare(names[at - 1] ?? '', name) <= 0 || slipsLeft-- > 0);
}

/** Whether a list's ranks only follow the alphabet, with or without the names' articles. */
export function isAlphabetical(placings: readonly Placing[]): boolean {
  // Ties are often written in alphabetical order.
  if (new Set(placings.map(({ rank }) => rank)).size < Math.max(FEWEST_LINES, placings.length / 2)) return false;
  const names = placings.toSorted((a, b) => a.rank - b.rank).map(({ name }) => fold(name));
  return areSorted(names) || areSorted(names.map(withoutArticle));
}
