import { splitList } from '../text/languages/index.ts';
import { remembering } from '../text/tally.ts';
import { proseOf } from './prose.ts';

/** In lower case, with accents. Empty for a language that has no list. */
export const stopWords: (language: string) => ReadonlySet<string> = remembering((language: string) => {
  const { packagedStopWords = [], stopWords: added, notStopWords } = proseOf(language);
  // A packaged entry of several words stays whole and so matches nothing: its nouns are no stop words.
  const words = new Set([...packagedStopWords, ...splitList(added)]);
  for (const word of splitList(notStopWords)) words.delete(word);
  return words;
});
