import { fold } from './fold.ts';
import { LANGUAGES, pairsOfAll, splitList, wordsOfAll } from './languages/index.ts';
import type { Language, LineWords } from './languages/language.ts';

/** An `amount` says how much of a thing there is, not which. */
export type WordClass = keyof LineWords | 'amount';

// A word in two classes keeps the later of these.
const CLASS_NAMES: readonly WordClass[] = ['aside', 'quarter', 'variant', 'unit', 'amount', 'link'];
const ROMAN_NUMERALS =
  'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii xxiv xxv';

/** The units, measures and sizes that are one word. */
function amountWords({ items = {} }: Language): string {
  const phrases = [...Object.values(items.units ?? {}), items.measures, items.sizes].join().split(',');
  return fold(phrases.filter((phrase) => splitList(phrase).length === 1).join(' '));
}

const CLASSES = new Map<string, WordClass>();
for (const name of CLASS_NAMES) {
  const words = wordsOfAll(name === 'amount' ? amountWords : (language) => language.words?.[name]);
  for (const word of words) CLASSES.set(word, name);
}
const VALUES = new Map(
  [ROMAN_NUMERALS, ...LANGUAGES.flatMap(({ numerals = [] }) => numerals)].flatMap((run) =>
    splitList(run).map((word, place) => [word, place + 1] as const),
  ),
);
const SHORT_FORM_PAIRS = new Set(pairsOfAll(({ shortForms }) => shortForms).map((pair) => pair.join(' ')));

/** The class of a folded word. Only words of amount and units are also known by their plurals. */
export function classOf(word: string): WordClass | undefined {
  const ofSingular = word.length > 3 && word.endsWith('s') ? CLASSES.get(word.slice(0, -1)) : undefined;
  return CLASSES.get(word) ?? (ofSingular === 'amount' || ofSingular === 'unit' ? ofSingular : undefined);
}

/** The value of a small Roman numeral or number word. */
export function numeralValue(word: string): number | undefined {
  return VALUES.get(word);
}

export function isShortForm(short: string, long: string): boolean {
  return SHORT_FORM_PAIRS.has(`${short} ${long}`);
}
