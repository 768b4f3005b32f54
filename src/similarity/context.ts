import { isYear } from '../items/habits.ts';
import { siteOf, webUrl } from '../list/address.ts';
import type { WebList } from '../list/model.ts';
import { hashBoth, hashText } from '../text/hash.ts';
import { splitList, wordsOfAll } from '../text/languages/index.ts';
import { readPhrases, tokensOf } from '../text/phrases.ts';
import type { Word } from '../text/word.ts';
import { applySynonyms, type Synonyms } from './synonyms.ts';

export interface ContextWord {
  id: number;
  weight: number;
  /** A hash of the part of the title, or the folder of the link, that holds the word. */
  part: number;
}

/** A text as its distinct words, in order of id. */
export type Field = ContextWord[];

/** What surrounds a list's lines. */
export interface Context {
  site: string;
  pageTitle: Field;
  /** The path alone: the host says who wrote a list, not what it is about. */
  link: Field;
  paragraph: Field;
  title: Field;
  /** The titles and link together, since one site's title is often another's link. */
  topic: Field;
}

// Words that announce a list, or belong to an address, whatever the topic.
const GENERIC = new Set([
  ...wordsOfAll(({ anyTopic }) => anyTopic),
  ...splitList('html htm php asp aspx cfm jsp index wiki blog news article articles post page id www'),
]);
const GENERIC_WEIGHT = 0.2;
// The 10 of "10 best" is seldom the topic. A year often is.
const COUNT_WEIGHT = 0.3;
// A link's longest part is its slug; the others are the site's sections.
const FOLDER_WEIGHT = 0.5;
const TITLE_PARTS = /\s[-–—·•»]\s|\||::/;

function weightOf(word: Word): number {
  if (word.class === 'link') return 0;
  if (word.kind !== 'digits') return GENERIC.has(word.text) ? GENERIC_WEIGHT : 1;
  if (isYear(word)) return 1;
  return word.text.length > 4 ? 0 : COUNT_WEIGHT;
}

function fieldOf(words: ContextWord[]): Field {
  words.sort((x, y) => x.id - y.id || y.weight - x.weight);
  return words.filter(({ id, weight }, place) => weight > 0 && id !== words[place - 1]?.id);
}

function readPart(text: string, synonyms: Synonyms, scale = 1): ContextWord[] {
  const part = hashText(text.trim());
  const words: ContextWord[] = [];
  let before: Word | undefined;
  for (const { word } of tokensOf(applySynonyms(readPhrases(text), synonyms))) {
    words.push({ id: word.id, weight: weightOf(word) * scale, part });
    // The 5 of "PS5" or "Windows 11" means something only with the word before it.
    if (before?.kind === 'letters' && weightOf(before) === 1 && word.kind === 'digits' && word.text.length < 3) {
      words.push({ id: hashBoth(before.id, word.id), weight: scale, part });
    }
    before = word;
  }
  return words;
}

function readLink(link: string, synonyms: Synonyms): Field {
  const parts = (webUrl(link)?.pathname ?? link).split('/').map((part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      return part;
    }
  });
  const longest = parts.reduce((length, part) => Math.max(length, part.length), 0);
  return fieldOf(
    parts.flatMap((part) =>
      readPart(part.replace(/[-_+.]/g, ' '), synonyms, part.length === longest ? 1 : FOLDER_WEIGHT),
    ),
  );
}

function readPageTitle(title: string, site: string, synonyms: Synonyms): Field {
  const parts = title.split(TITLE_PARTS);
  const host = site.replace(/\W/g, '');
  const isSiteName = (part: string): boolean =>
    parts.length > 1 && host.includes(part.toLowerCase().replace(/[\s.'’-]/g, ''));
  return fieldOf(parts.flatMap((part) => (isSiteName(part) ? [] : readPart(part, synonyms))));
}

export function readContext(list: WebList, synonyms: Synonyms): Context {
  const site = siteOf(list.link);
  const [pageTitle, link] = [readPageTitle(list.pageTitle, site, synonyms), readLink(list.link, synonyms)];
  const [title, paragraph] = [fieldOf(readPart(list.title, synonyms)), fieldOf(readPart(list.paragraph, synonyms))];
  return { site, pageTitle, link, paragraph, title, topic: fieldOf([...pageTitle, ...link, ...title]) };
}

/** The words that a collection's statistics count for this list. */
export function countedWords({ topic, paragraph }: Context): Set<number> {
  return new Set([...topic, ...paragraph].map(({ id }) => id));
}
