import type { Example } from './example.ts';
import { type Candidate, lemmaOf } from './merge.ts';
import { readTitle, splitSubject } from './title.ts';
import { isFiller, isKindWord, isRankingWord } from './vocabulary.ts';
import { isStopWord, splitWords, stemOf } from './words.ts';
import { type Phrase, rankPhrases } from './yake/phrases.ts';

export interface Candidates {
  keywords: Candidate[];
  genre: Candidate[];
}

// About 30 printed pages: more changes the terms little, and keeps the user waiting.
const CHARACTERS_READ = 100_000;
const KEYWORDS_KEPT = 150;
// YAKE's scores do not compare across documents, so a keyword weighs its rank plus this. Under the modified mean, a
// term that is 20th in three examples then equals one that is first in only one.
const RANK_OFFSET = 10;
const MOST_WORDS_IN_LABEL = 3;
const MOST_WORDS_IN_ITEM = 5;

function stemsOf(term: string, language: string): string[] {
  const words = splitWords(term.toLowerCase());
  const telling = words.filter((word) => !isStopWord(word, language));
  return (telling.length > 0 ? telling : words).map((word) => stemOf(word, language));
}

function isTelling({ term, count }: Phrase, language: string): boolean {
  const words = splitWords(term.toLowerCase());
  const isWeak = (word = ''): boolean =>
    isFiller(word) || isRankingWord(word) || isKindWord(word) || isStopWord(word, language);
  // Any three good words in a row score well, so a phrase must recur to show that it is one.
  return !isWeak(words[0]) && !isWeak(words.at(-1)) && (words.length === 1 || count > 1);
}

/** The label in a heading such as "2.1 Ingredients (for four):", if it is short enough to be one. */
function labelOf(heading: string): string | undefined {
  const label = /\p{L}[\p{L}\p{M}\s'’_/&-]*/u.exec(heading)?.[0].replace(/[^\p{L}\p{M}]+$/u, '');
  return label && label.length > 1 && splitWords(label).length <= MOST_WORDS_IN_LABEL ? label.toLowerCase() : undefined;
}

/** Steps 1 and 2 of the method, for one example. */
export function candidatesOf({ text, emphasised, title = '', items }: Example, language: string): Candidates {
  const toCandidate = (term: string, weight: number): Candidate => ({ term, stems: stemsOf(term, language), weight });
  const { frame, subjects } = readTitle(title, language);
  const parts = subjects.map((words) => splitSubject(words, language));
  const kinds = frame.some(isRankingWord) ? parts.slice(0, 1).flatMap(({ kind }) => kind?.toLowerCase() ?? []) : [];

  const phrases = rankPhrases(
    text.slice(0, CHARACTERS_READ).normalize('NFC').replaceAll("'", '’').split('\n'),
    language,
  )
    .filter((phrase) => isTelling(phrase, language) && (!items || phrase.count > 1))
    .slice(0, KEYWORDS_KEPT)
    .map(({ term, isCommon }) => (isCommon ? term.toLowerCase() : term));
  const names = (items ?? []).filter((item) => /\p{L}/u.test(item) && splitWords(item).length <= MOST_WORDS_IN_ITEM);
  const topics = items ? parts.map(({ topic }) => topic) : [];
  const keywords = [...topics, ...names, ...phrases].map((term, rank) => toCandidate(term, rank + RANK_OFFSET));

  const labels = [...frame, ...kinds, ...emphasised.flatMap((heading) => labelOf(heading) ?? [])];
  const counts = new Map<string, number>();
  const genre = labels.map((label) => toCandidate(label, 1));
  for (const label of genre) counts.set(lemmaOf(label), (counts.get(lemmaOf(label)) ?? 0) + 1);
  return { keywords, genre: genre.map((label) => ({ ...label, weight: 1 / (counts.get(lemmaOf(label)) ?? 1) })) };
}
