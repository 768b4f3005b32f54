import { fold } from '../similarity/text/fold.ts';
import { isFiller, isKindWord, isRankingWord } from './vocabulary.ts';
import { isStopWord, isUnspaced, joinWords, segment } from './words.ts';

/** "The 25 best science fiction novels of all time" is framed by "best", and its subject is what it ranks. */
export interface Title {
  frame: string[];
  /** The runs of words that are left, such as "science fiction novels". */
  subjects: string[][];
}

const PART_BREAK = /\s[-–—/]\s|[|·•»｜]|::/;
const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[-'’._][\p{L}\p{N}]+)*[+#]*|[^\s\p{L}\p{N}]/gu;
// These hold a name together, as in "livros de ficção".
const LINKS = /^(?:de|do|da|dos|das|del|du|di)$/;
const HEAD_FIRST_LANGUAGES = ['pt', 'es', 'fr', 'it'];
// A longer last part is a subtitle.
const MOST_WORDS_IN_SITE_NAME = 4;

const squeeze = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** A page's title without the name of its site, which `site` (a host name) helps to tell. */
export function withoutSiteName(title: string, site: string): string {
  const parts = title.split(PART_BREAK).map((part) => part.trim());
  const isSite = (part: string): boolean => squeeze(part).length > 2 && squeeze(site).includes(squeeze(part));
  const others = parts.filter((part) => !isSite(part));
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const endsInName = last.split(/\s+/).length <= MOST_WORDS_IN_SITE_NAME && !last.split(/\s+/).some(isRankingWord);
  const isGuess = others.length === parts.length && parts.length > 1 && first !== '' && endsInName;
  return (isGuess ? others.slice(0, -1) : others).join(' | ');
}

export function readTitle(title: string, language: string): Title {
  const frame: string[] = [];
  const runs: string[][] = [[]];
  for (const word of (title.normalize('NFC').match(TOKEN) ?? []).flatMap(segment)) {
    const lower = word.toLowerCase();
    const isFrame = isRankingWord(word) || isKindWord(word);
    if (isFrame) frame.push(lower);
    const run = runs.at(-1) ?? [];
    const isEmpty =
      !/\p{L}/u.test(word) || isFiller(word) || isStopWord(lower.replace(/['’]\p{L}{1,2}$/u, ''), language);
    if (LINKS.test(lower) ? run.length > 0 : !isFrame && !isEmpty) run.push(word);
    else if (run.length > 0) runs.push([]);
  }
  const subjects = runs.map((run) => run.slice(0, run.findLastIndex((word) => !LINKS.test(word.toLowerCase())) + 1));
  return { frame, subjects: subjects.filter((run) => run.length > 0) };
}

/** Parts "science fiction novels" into the kind of thing, "novels", and the topic, "science fiction". */
export function splitSubject(words: string[], language: string): { kind?: string; topic: string } {
  const isHeadFirst = HEAD_FIRST_LANGUAGES.includes(language);
  const head = (isHeadFirst ? words[0] : words.at(-1)) ?? '';
  const rest = isHeadFirst ? words.slice(LINKS.test(words[1] ?? '') ? 2 : 1) : words.slice(0, -1);
  const isPlural = language === 'de' || isUnspaced(head) || /[^su'’][sx]$/i.test(head);
  return isPlural && rest.length > 0 ? { kind: head, topic: joinWords(rest) } : { topic: joinWords(words) };
}
