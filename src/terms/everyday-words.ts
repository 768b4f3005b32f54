import { remembering } from '../text/tally.ts';
import { proseOf } from './prose.ts';
import { wordSet } from './word-set.ts';

const everydayWords = remembering((language: string) => wordSet(proseOf(language).everyday));

/** Whether a word, or its singular, is too common in a language to be a topic by itself. */
export function isEveryday(word: string, language: string): boolean {
  const lower = word.toLowerCase();
  return [lower, lower.replace(/e?s$/, ''), lower.replace(/s$/, ''), lower.replace(/ies$/, 'y')].some((form) =>
    everydayWords(language).has(form),
  );
}
