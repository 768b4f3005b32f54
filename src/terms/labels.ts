import { isSiteName } from '../analysis/site-name.ts';
import { siteOf } from '../list/address.ts';
import type { WebList } from '../list/model.ts';
import { fold } from '../text/fold.ts';
import { languageOf, titlesOf } from './example.ts';
import { type ExampleTerm, type Merged, mergeCandidates } from './merge.ts';
import { coreOf, readTitle, splitSubject, type Title } from './title.ts';
import { hasRole } from './vocabulary.ts';
import { isStopWord, joinWords, splitWords, stemsOfTerm } from './words.ts';

const MOST_TAGS = 4;
const MOST_WORDS_IN_TAG = 3;
const MOST_WORDS_IN_NAME = 5;
// As an address spells "PS2" and "RTS".
const ABBREVIATION = /(?<![\p{L}'’])[b-df-hj-np-tv-xz]{2,4}\d?(?![\p{L}\d])/gu;
const LINES_CHECKED = 200;
// This many lists show what a group is about as well as thousands do.
const LISTS_READ = 50;

function readTitles(list: WebList, language: string): Title[] {
  const isSite = (words: string[]): boolean => isSiteName(joinWords(words), siteOf(list.link));
  return titlesOf(list)
    .map((title) => readTitle(title, language))
    .map((title) => ({ ...title, subjects: title.subjects.filter((words) => !isSite(words)) }));
}

const isVague = (words: string[]): boolean => words.every((word) => hasRole(word, 'vague', 'measure'));

function tagsOf({ frame, isRanking, subjects }: Title, language: string): string[] {
  const core = (words: string[]): string => joinWords(coreOf(words, MOST_WORDS_IN_TAG, language));
  const [subject = [], ...others] = subjects;
  const { kind, topic } = splitSubject(subject, language);
  // "Electric" is no tag without its "cars", where "science fiction" is one without its "novels".
  const isSplit = isRanking && kind !== undefined && topic.includes(' ');
  return [
    isSplit ? core(topic.split(' ')) : core(subject),
    ...(isRanking && kind ? [kind] : []),
    ...others.filter((words) => words.length > 1).map(core),
    ...frame.filter((word) => hasRole(word, 'kind')),
  ];
}

/** A few lower-case tags for what the list is about, best first. */
export function suggestTags(list: WebList): string[] {
  const language = languageOf(list);
  const items = new Set(list.lines.slice(0, LINES_CHECKED).flatMap(({ elements }) => elements.slice(0, 2).map(fold)));
  const candidates = readTitles(list, language)
    .flatMap((title) => tagsOf(title, language))
    .filter((tag) => !items.has(fold(tag)) && !isVague(splitWords(tag)))
    .map((tag): ExampleTerm => ({ term: tag.toLowerCase(), stems: stemsOfTerm(tag, language), weight: 1 }));
  return mergeCandidates([candidates], 'minimum')
    .slice(0, MOST_TAGS)
    .map(({ term }) => term);
}

/** Every run of words within the list's subjects. A whole subject weighs less than a piece of one. */
function namesOf(list: WebList): ExampleTerm[] {
  const language = languageOf(list);
  const isEdge = (word = ''): boolean => !isStopWord(word.toLowerCase(), language) || /^\p{Lu}/u.test(word);
  return readTitles(list, language)
    .flatMap(({ subjects }) => subjects)
    .flatMap((words, place) =>
      words
        .flatMap((_, start) =>
          words.slice(start, start + MOST_WORDS_IN_NAME).map((_, more) => words.slice(start, start + more + 1)),
        )
        .filter((run) => isEdge(run[0]) && isEdge(run.at(-1)) && !isVague(run))
        .map((run) => {
          const term = joinWords(run);
          return { term, stems: stemsOfTerm(term, language), weight: 1 + place + words.length - run.length };
        }),
    );
}

/** Undoes Title Case for each word that the lists also write in lower case; the others may be names. */
function inSentenceCase(name: string, lists: readonly WebList[]): string {
  const written = new Set(lists.flatMap((list) => splitWords(`${list.title} ${list.pageTitle} ${list.paragraph}`)));
  const lowered = name.replace(/\p{L}+/gu, (word) =>
    /^\p{Lu}\p{Ll}+$/u.test(word) && written.has(word.toLowerCase()) ? word.toLowerCase() : word,
  );
  return lowered
    .replace(ABBREVIATION, (word) => word.toUpperCase())
    .replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

/** What at least half of the lists say that they are about, such as "Science fiction novels", or ''. */
export function nameGroup(allLists: readonly WebList[]): string {
  const lists = allLists.slice(0, LISTS_READ);
  const needed = Math.max(lists.length / 2, Math.min(2, lists.length));
  // A longer name is worth a few lists that do not have all of it.
  const worthOf = ({ examples, stems }: Merged): number => examples * stems.length;
  const [best] = mergeCandidates(lists.map(namesOf), 'modified')
    .filter(({ examples }) => examples >= needed)
    .sort((a, b) => worthOf(b) - worthOf(a));
  return best ? inSentenceCase(best.term, lists) : '';
}
