import { siteOf } from '../list/address.ts';
import type { DetailedList } from '../list/model.ts';
import { fold } from '../text/fold.ts';
import { isSiteName, MOST_WORDS_IN_SITE_NAME, titleParts } from './site-name.ts';

// "Ingredients", "What you will need" and "Results 1–20 of 7,270" could head a list on any page. Longer ones seldom do.
const GENERAL_TITLE = { words: 4, characters: 32 };
// A title with this many of the subject's words says what the page is about already.
const WORDS_THAT_NAME_SUBJECT = 2;
const SMALL_WORD = /^[a-z]{1,3}$/;
// Leaves room for the title in a file name.
const LONGEST_LEAD = 56;
// What follows a colon or stands in brackets, once two words have named the thing.
const SUBTITLE = /(?<=\S\s+\S+)(?::\s|\s\().*/;

/** What a list is called. It is derived, and never stored with the list. */
export interface ListName {
  /** What the page is about, where the title would not tell the list from others. Otherwise ''. */
  subject: string;
  title: string;
}

export type Nameable = Pick<DetailedList, 'title' | 'pageTitle' | 'link' | 'captured'>;

let segmenter: Intl.Segmenter | undefined;

function wordsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return [...segmenter.segment(fold(text))].map(({ segment }) => segment).filter((word) => /\p{L}/u.test(word));
}

/** A page's title without its site's name, and without the slogan that follows that. */
function subjectOf({ pageTitle, link }: Nameable): string {
  const site = siteOf(link);
  const parts = titleParts(pageTitle);
  const siteAt = parts.findLastIndex((part) => isSiteName(part, site));
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const mayBeName = (): boolean => last.length < first.length || wordsOf(last).length <= MOST_WORDS_IN_SITE_NAME;
  if (siteAt === 0) return parts.slice(1).join(' – ');
  if (siteAt > 0) return parts.slice(0, siteAt).join(' – ');
  return (parts.length > 1 && mayBeName() ? parts.slice(0, -1) : parts).join(' – ');
}

function shortened(subject: string): string {
  const main = subject.length > LONGEST_LEAD ? subject.replace(SUBTITLE, '') : subject;
  if (main.length <= LONGEST_LEAD) return main;
  return `${main.slice(0, LONGEST_LEAD).replace(/[\s–]+\S*$|[\ud800-\udbff]$/, '')}…`;
}

/** Whether the user gave the list its title. */
export const isNamedByUser = ({ title, captured }: Nameable): boolean =>
  title !== '' && captured !== undefined && captured.title !== title;

/** The one place that decides whether a title is too general to stand alone. The catalog keeps its answer. */
export function nameOf(list: Nameable): ListName {
  const title = list.title.trim();
  const alone = { subject: '', title };
  if (title === '') return { subject: '', title: subjectOf(list) || list.pageTitle.trim() };
  if (isNamedByUser(list) || title.length > GENERAL_TITLE.characters) return alone;

  const subject = subjectOf(list);
  const [words, subjectWords] = [wordsOf(title), wordsOf(subject)];
  if (words.length > GENERAL_TITLE.words || subjectWords.every((word) => words.includes(word))) return alone;
  // The heading "Search results" is the page's "Search results for kettles", cut short.
  if (words.length > 1 && fold(subject).startsWith(`${fold(title)} `)) return { subject: '', title: subject };
  const shared = words.filter((word) => !SMALL_WORD.test(word) && subjectWords.includes(word));
  if (shared.length >= WORDS_THAT_NAME_SUBJECT) return alone;
  return { subject: shortened(subject), title: title.replace(/\s?[:：]$/, '') };
}

/** "Carrot cake · Ingredients", or '' for a list with neither title. */
export const nameText = ({ subject, title }: ListName): string => (subject ? `${subject} · ${title}` : title);
