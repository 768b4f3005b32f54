// In a language that Listkin does not know, the words that repeat after the numbers down a list are its measures.

import type { Token } from '../text/phrases.ts';
import { groupBy } from '../text/tally.ts';
import type { Row } from './cells.ts';
import { finderOf } from './expressions.ts';
import { findMeasure } from './measures.ts';

/** How many words each measure has, by `measureKey` of its first. */
export type OwnMeasures = ReadonlyMap<string, number>;

export const NO_MEASURES: OwnMeasures = new Map();
// Enough of a word to know it by, whatever its ending for number or case.
const KEY_LETTERS = 5;
const LONGEST_MEASURE = 2;
// Symbols such as kg and ml are written in every language. A longer measure shows that the language is a known one.
const LONGEST_SYMBOL = 2;

export const findDescription = finderOf(({ descriptions }) => descriptions);

const measureKey = (token: Token | undefined): string => token?.word.text.slice(0, KEY_LETTERS) ?? '';

function wordsAfterNumber({ cells }: Row): Token[] {
  const tokens = cells[0]?.phrases[0]?.tokens ?? [];
  const first = tokens.findIndex(({ word }) => word.kind !== 'digits');
  return first > 0 ? tokens.slice(first) : [];
}

function mayOpenWithMeasure(words: Token[]): boolean {
  const [first, second] = words;
  if (!first || !second || second.joined || first.word.kind !== 'letters' || first.word.class) return false;
  // In "2 chicken breasts" the number counts the last word.
  const endsInPlural = words.length === 2 && second.word.text.endsWith('s');
  return (
    first.word.casing !== 'capital' && first.word.casing !== 'upper' && !endsInPlural && !findDescription(words, 0)
  );
}

/** For a list whose lines open with counts. */
export function readOwnMeasures(rows: readonly Row[]): OwnMeasures {
  const lines = rows.map(wordsAfterNumber);
  const isKnown = (words: Token[]): boolean =>
    findMeasure(words, 0) > 0 && (words[0]?.word.text.length ?? 0) > LONGEST_SYMBOL;
  if (lines.some(isKnown)) return NO_MEASURES;
  const suspects = lines.filter(mayOpenWithMeasure);
  const measures = new Map<string, number>();
  for (const [key, group] of groupBy(suspects, ([first]) => measureKey(first))) {
    if (new Set(group.map((words) => words.at(-1)?.word.id)).size < 2) continue;
    const goesOn = group.every((words) => words.length > 2 && measureKey(words[1]) === measureKey(group[0]?.[1]));
    measures.set(key, goesOn ? LONGEST_MEASURE : 1);
  }
  // Where measures take two words, as "tea spoon" would, one that comes only once shows by its length.
  if ([...measures.values()].includes(LONGEST_MEASURE)) {
    for (const words of suspects) {
      const key = measureKey(words[0]);
      if (words.length > LONGEST_MEASURE && !measures.has(key)) measures.set(key, LONGEST_MEASURE);
    }
  }
  return measures;
}

/** How many tokens from `at` are a measure, known or the list's own. */
export function measureLength(tokens: readonly Token[], at: number, own: OwnMeasures): number {
  const isAfterNumber = own.size > 0 && tokens[at - 1]?.word.kind === 'digits';
  const length = isAfterNumber ? (own.get(measureKey(tokens[at])) ?? 0) : 0;
  return findMeasure(tokens, at) || (at + length < tokens.length ? length : 0);
}
