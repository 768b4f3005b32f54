import { fold } from '../text/fold.ts';
import { proseOf } from './prose.ts';
import { stopWords } from './stop-words.ts';

export { detectLanguage } from './language.ts';

// No language has longer words, and the stemmers' patterns are slow on what is not a word.
const LONGEST_WORD = 40;
const STEMS_REMEMBERED = 50_000;
// Intl.Segmenter slows down with the length of its input.
const LONGEST_RUN = 500;

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// Words in hiragana alone are nearly all particles and endings.
const HIRAGANA = /^\p{sc=Hiragana}+$/u;

const stems = new Map<string, string>();
let segmenter: Intl.Segmenter | undefined;

/** Whether the text holds a script that is written without spaces. */
export const isUnspaced = (text: string): boolean => UNSPACED.test(text);

/** The words of a run of letters: itself, unless its script is written without spaces. */
export function segment(run: string): string[] {
  if (!isUnspaced(run)) return [run];
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const words: string[] = [];
  for (let at = 0; at < run.length; at += LONGEST_RUN) {
    for (const part of segmenter.segment(run.slice(at, at + LONGEST_RUN))) words.push(part.segment);
  }
  return words;
}

/** The words as written, without punctuation. */
export function splitWords(text: string): string[] {
  const runs = text.normalize('NFC').match(WORD) ?? [];
  return isUnspaced(text) ? runs.flatMap(segment) : runs;
}

/** Joins words with spaces, except beside a script that has none. */
export function joinWords(words: readonly string[]): string {
  const isTight = (at: number): boolean => isUnspaced(`${words[at - 1]}${words[at]}`);
  return words.map((word, at) => (at === 0 || isTight(at) ? word : ` ${word}`)).join('');
}

/** Takes a word in lower case. */
export function isStopWord(word: string, language: string): boolean {
  return stopWords(language).has(word) || HIRAGANA.test(word);
}

function unfoldedStem(word: string, language: string): string {
  const { stem, pluralEndings = [] } = proseOf(language);
  return stem?.(pluralEndings.reduce((form, [plural, singular]) => form.replace(plural, singular), word)) ?? word;
}

/** What a lower-case word shares with its inflections, folded. */
function stemOf(word: string, language: string): string {
  if (word.length > LONGEST_WORD) return fold(word);
  const key = `${language} ${word}`;
  let stem = stems.get(key);
  if (stem === undefined) {
    if (stems.size >= STEMS_REMEMBERED) stems.clear();
    stem = fold(unfoldedStem(word, language));
    stems.set(key, stem);
  }
  return stem;
}

/** What a term shares with its other forms: the stems of its words, less the stop words unless it has no others. */
export function stemsOfTerm(term: string, language: string): string[] {
  const words = splitWords(term.toLowerCase().replace(/['’]s\b/g, ''));
  const telling = words.filter((word) => !isStopWord(word, language));
  return (telling.length > 0 ? telling : words).map((word) => stemOf(word, language));
}

/** The folded stems of a text, in order, without stop words, numbers and lone letters. */
export function contentWords(text: string, language: string): string[] {
  return splitWords(text.toLowerCase())
    .filter((word) => (word.length > 1 || isUnspaced(word)) && !/^\d+$/.test(word) && !isStopWord(word, language))
    .map((word) => stemOf(word, language));
}
