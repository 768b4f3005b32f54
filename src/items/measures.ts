import { fold } from '../text/fold.ts';
import { PAGE_LANGUAGES, splitList } from '../text/languages/index.ts';
import type { StandardUnit } from '../text/languages/item-words.ts';
import type { Token } from '../text/phrases.ts';
import { finderOf } from './expressions.ts';

const UNITS: readonly StandardUnit[] = ['g', 'kg', 'oz', 'lb', 'ml', 'l', 'tsp', 'tbsp', 'cup'];
const UNIT_FINDERS = UNITS.map((unit) => ({ unit, find: finderOf(({ units }) => units?.[unit]) }));
const findAnyMeasure = finderOf(({ units, measures, portions }) =>
  [...Object.values(units ?? {}), measures, portions].filter(Boolean).join(),
);

export const findLastingMeasure = finderOf(({ measures }) => measures);
export const findSize = finderOf(({ sizes }) => sizes);
export const findHalf = finderOf(({ half }) => half);

/** American recipes write a tablespoon as T and a teaspoon as t. */
const isSpoonLetter = (tokens: readonly Token[], at: number): boolean =>
  tokens[at]?.word.text === 't' && tokens[at - 1]?.word.kind === 'digits' && !tokens[at + 1]?.joined;

/** How many tokens from `at` name a measure, in any language. */
export function findMeasure(tokens: readonly Token[], at: number): number {
  const word = tokens[at]?.word;
  if (word?.kind === 'gram' && word.class === 'amount') return 1;
  return findAnyMeasure(tokens, at) || Number(isSpoonLetter(tokens, at));
}

/** The unit that the measure at `at` is, if it is one of those that have one name in all languages. */
export function standardUnit(tokens: readonly Token[], at: number): StandardUnit | undefined {
  if (isSpoonLetter(tokens, at)) return tokens[at]?.word.casing === 'upper' ? 'tbsp' : 'tsp';
  const length = findAnyMeasure(tokens, at);
  return length > 0 ? UNIT_FINDERS.find(({ find }) => find(tokens, at) === length)?.unit : undefined;
}

// Higher counts are written in figures, and their words are often other languages' foods.
const HIGHEST_SPELT_COUNT = 12;
const SPELT_COUNTS = new Map(
  PAGE_LANGUAGES.flatMap(({ numbers }) =>
    splitList(numbers)
      .slice(0, HIGHEST_SPELT_COUNT)
      .flatMap((forms, place) => forms.split('/').map((form) => [fold(form), place + 1] as const)),
  ),
);

/** The value of "two" or "half", unless it is part of a word such as "five-spice" or "half and half". */
export function speltCount(tokens: readonly Token[], at: number): number | undefined {
  const word = tokens[at]?.word;
  if (!word || tokens[at + 1]?.joined || tokens[at + 2]?.word.id === word.id) return undefined;
  return findHalf(tokens, at) ? 0.5 : SPELT_COUNTS.get(word.text);
}
