import { isSiteName, LONGEST_TITLE, MOST_WORDS_IN_SITE_NAME, titleParts } from '../analysis/site-name.ts';
import { isEveryday } from './everyday-words.ts';
import { proseOf, proseWords } from './prose.ts';
import { hasRole } from './vocabulary.ts';
import { isStopWord, isUnspaced, joinWords, segment, splitWords } from './words.ts';

/** "The 25 best science fiction novels of all time" is framed by "best", and its subject is what it ranks. */
export interface Title {
  /** In lower case. */
  frame: string[];
  /** Whether it announces a list, by a word such as "best" or by a count. */
  isRanking: boolean;
  /** The runs of words that are left, such as "science fiction novels", the likeliest subject first. */
  subjects: string[][];
}

const TOKEN = /(?:\p{Lu}\.){2,}|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[-'’._][\p{L}\p{N}]+)*[+#]*|[^\s\p{L}\p{N}]/gu;
const SUBJECT_LINKS = proseWords(({ subjectLinks }) => subjectLinks);
const BORROWED_LINKS = proseWords(({ borrowedLinks }) => borrowedLinks);
const NAME_STARTS = proseWords(({ nameStarts }) => nameStarts);
// The length of a list, as in "7 tips"; a year has four digits.
const COUNT = /^\d{1,3}$/;
const PLURAL = /(?<!ic|[su'’.])s$|ux$/i;

const isSubjectLink = (word: string): boolean => SUBJECT_LINKS.has(word.toLowerCase());

/** A page's title without the name of its site: the part that spells the host's name, or else a short last part. */
export function withoutSiteName(title: string, site: string): string {
  const parts = titleParts(title);
  const others = parts.filter((part) => !isSiteName(part, site));
  if (others.length < parts.length || parts.length < 2) return others.join(' | ');
  const last = splitWords(parts.at(-1) ?? '');
  const isName = last.length <= MOST_WORDS_IN_SITE_NAME && !last.some((word) => hasRole(word, 'ranking'));
  return (isName ? parts.slice(0, -1) : parts).join(' | ');
}

function isEmpty(word: string, language: string): boolean {
  const bare = word.toLowerCase().replace(/['’]\p{L}{1,2}$/u, '');
  if (!/\p{L}/u.test(word) || hasRole(word, 'padding') || BORROWED_LINKS.has(bare)) return true;
  return isStopWord(bare, language) && !NAME_STARTS.has(word.toLowerCase());
}

/** Drops a dangling link word, and the verb after an English plural, as in "clothing brands leading". */
function trimEnd(words: string[], language: string): string[] {
  const plural = proseOf(language).pluralEndsSubject ? words.findLastIndex((word) => PLURAL.test(word)) : -1;
  return words.slice(0, (plural > 0 ? plural : words.findLastIndex((word) => !isSubjectLink(word))) + 1);
}

/** Drops the "do ano" of "os melhores filmes do ano", which says when and not what. */
function withoutScope(words: string[], language: string): string[] {
  const hasScope = isSubjectLink(words.at(-2) ?? '') && isEveryday(words.at(-1) ?? '', language);
  return hasScope ? words.slice(0, -2) : words;
}

export function readTitle(title: string, language: string): Title {
  const frame: string[] = [];
  const runs: { words: string[]; isRanked: boolean }[] = [];
  const { isHeadFirst = false } = proseOf(language);
  const isLink = (word: string): boolean => isHeadFirst && isSubjectLink(word);
  let run: string[] = [];
  let followsRanking = false;
  for (const word of (title.slice(0, LONGEST_TITLE).normalize('NFC').match(TOKEN) ?? []).flatMap(segment)) {
    const isFrame = hasRole(word, 'ranking', 'kind');
    if (isFrame) frame.push(word.toLowerCase());
    if (isFrame || (isLink(word) ? run.length === 0 : isEmpty(word, language))) {
      const announces = hasRole(word, 'ranking') || (run.length === 0 && COUNT.test(word));
      followsRanking = announces || (followsRanking && !/^[|:]$/.test(word));
      run = [];
    } else if (run.push(word) === 1) {
      runs.push({ words: run, isRanked: followsRanking });
      followsRanking = false;
    }
  }
  const subjects = runs
    .sort((a, b) => Number(b.isRanked) - Number(a.isRanked))
    .map(({ words, isRanked }) => trimEnd(isRanked ? withoutScope(words, language) : words, language))
    .filter((words) => !words.every((word) => hasRole(word, 'vague', 'measure', 'furniture')));
  const isRanking = runs.some(({ isRanked }) => isRanked) || frame.some((word) => hasRole(word, 'ranking'));
  return { frame, isRanking, subjects };
}

/** The head of a subject with its nearest words: "crab dip" of "cold Cajun crab dip". */
export function coreOf(words: string[], length: number, language: string): string[] {
  return proseOf(language).isHeadFirst ? trimEnd(words.slice(0, length), language) : words.slice(-length);
}

/** Parts "science fiction novels" into the kind of thing, "novels", and the topic, "science fiction". */
export function splitSubject(words: string[], language: string): { kind?: string; topic: string } {
  const { isHeadFirst, hidesPlurals } = proseOf(language);
  const head = (isHeadFirst ? words[0] : words.at(-1)) ?? '';
  const rest = isHeadFirst ? words.slice(isSubjectLink(words[1] ?? '') ? 2 : 1) : words.slice(0, -1);
  // Scripts without spaces mark no plural.
  const mayBePlural = hidesPlurals || isUnspaced(head) || PLURAL.test(head);
  return mayBePlural && rest.length > 0 ? { kind: head, topic: joinWords(rest) } : { topic: joinWords(words) };
}
