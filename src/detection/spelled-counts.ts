import { PAGE_LANGUAGES, type PageLanguage, splitList, wordingOf } from '../text/languages/index.ts';
import { groupBy, remembering } from '../text/tally.ts';
import { anyOf, LETTER } from './wording.ts';

interface NumberWord {
  word: string;
  value: number;
  language: PageLanguage;
}

const WORD = new RegExp(`${LETTER}+(?:-${LETTER}+)*|[一二两三四五六七八九十百]+`, 'gi');
const HUNDRED = 100;

let numberWords: Map<string, NumberWord[]> | undefined;

function numberWordsOf(language: PageLanguage): NumberWord[] {
  const values = [
    ...splitList(language.numbers).map((forms, at) => ({ forms, value: at + 1 })),
    ...splitList(language.tens).map((forms, at) => ({ forms, value: 30 + 10 * at })),
  ];
  return values.flatMap(({ forms, value }) => forms.split('/').map((word) => ({ word, value, language })));
}

/** The words of a title that show its language: those that join others, and those that announce a list. */
const signsOf = remembering((language: PageLanguage): RegExp => {
  const announcing = (['beforeCount', 'afterCount', 'article', 'listTitle'] as const).flatMap((kind) =>
    wordingOf(language, kind),
  );
  return anyOf([...splitList(language.links), ...announcing, '(?!)'].join('|'), 'gi');
});

/** "Once", "elf" and "doce" are numbers only in a title that no other language fits better. With no sign, English. */
function fitsTitle(language: PageLanguage, title: string): boolean {
  if (language.isUnspaced) return true;
  const signs = (other: PageLanguage): number => title.match(signsOf(other))?.length ?? 0;
  const own = signs(language);
  return (own > 0 || language.code === 'en') && PAGE_LANGUAGES.every((other) => signs(other) <= own);
}

/** The value of one number, or of "twenty-five". */
function valueOfWord(written: string, title: string): number | undefined {
  numberWords ??= groupBy(PAGE_LANGUAGES.flatMap(numberWordsOf), ({ word }) => word);
  const whole = numberWords.get(written.toLowerCase())?.find(({ language }) => fitsTitle(language, title));
  if (whole || !written.includes('-')) return whole?.value;
  const [tens, units] = written.split(/-(?=[^-]*$)/).map((part) => valueOfWord(part, title));
  return tens && units ? joined(tens, units) : undefined;
}

function joined(first: number, second: number): number | undefined {
  if (second === HUNDRED && first < 10) return first * HUNDRED;
  return first >= 20 && first % 10 === 0 && second < 10 ? first + second : undefined;
}

/** The title with its spelled numbers in digits: "Os 10 melhores" for "Os dez melhores". */
export function withDigits(title: string): string {
  const found: { start: number; end: number; value: number }[] = [];
  for (const { 0: written, index: start } of title.matchAll(WORD)) {
    const value = valueOfWord(written, title);
    if (value === undefined) continue;
    const [last, end] = [found.at(-1), start + written.length];
    // "one hundred" and "vinte e cinco" are one number each.
    const sum = last && /^ (?:\S )?$/.test(title.slice(last.end, start)) && joined(last.value, value);
    if (sum) Object.assign(last, { end, value: sum });
    else found.push({ start, end, value });
  }
  return found.reduceRight((text, { start, end, value }) => text.slice(0, start) + value + text.slice(end), title);
}
