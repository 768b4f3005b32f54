import { ROLES } from '../../items/word-roles.ts';
import { pageAddress } from '../../list/address.ts';
import type { DetailedList } from '../../list/model.ts';
import { stem } from '../../text/fold.ts';
import { hashBoth, hashText } from '../../text/hash.ts';
import { skeleton } from '../../text/spelling.ts';
import type { Context, Field } from '../context.ts';
import { squaredLength } from '../context-score.ts';
import { isMainWord, type LineProfile } from '../lines/profile.ts';
import type { ReadList } from '../prepare.ts';
import { SEVERAL_NAMES, spellingTag, taggedLength, tagOf } from './name-tags.ts';

/** The lists that have a term: each one's slot, then the term's value there, by rising slot. */
export type Postings = readonly number[];
export type PostingsOf = (term: number) => Postings;

// A name's first words find it; a sentence's later ones would only swell the index.
const MAX_WORDS_PER_LINE = 6;
// No capital shows where the name is in a script without spaces.
const MAX_GRAMS_PER_LINE = 24;
// What one list puts second, as in "author – title", is the name in another.
const MAX_DETAILS_PER_LINE = 3;
// Shorter words share their consonants, and two letters their names, with too many others.
const MIN_MISSPELT_LETTERS = 6;
// One slip leaves either end of a long word as it was.
const LETTERS_AT_EACH_END = 5;
const MIN_LETTERS_FOR_ENDS = 7;
const MIN_ACRONYM_LETTERS = 3;
const MIN_TOPIC_WEIGHT = 0.5;
/** A topic word's weight is stored in this many steps. */
export const WEIGHT_STEPS = 31;

export const topicTerm = (word: number): number => hashBoth(word, 1);
export const siteTerm = (site: string): number => hashText(`site:${site}`);

/** Without words such as "best", whose postings would be long and say little. */
export function searchedTopic({ topic }: Context): Field {
  return topic.filter(({ weight }) => weight >= MIN_TOPIC_WEIGHT);
}

/** The name's key. That of one long word is its consonants, which most misspellings keep. */
export function nameTerm({ nameKey, terms }: LineProfile): number {
  const first = terms.find(isMainWord);
  if (first?.word.kind !== 'letters' || stem(first.word.text).length < MIN_MISSPELT_LETTERS) return nameKey;
  return hashBoth(first.word.id, 0) === nameKey ? hashText(`sound:${skeleton(stem(first.word.text))}`) : nameKey;
}

export const codeTerms = ({ identifiers, codes }: LineProfile): number[] => [...identifiers, ...codes].map(hashText);

/** Terms any one of which, found in another list, most likely means the same item. */
export function keyTerms(item: LineProfile): number[] {
  return [nameTerm(item), ...codeTerms(item)];
}

/** The initials of a proper name of three words or more, without its numbers, or ''. */
function initialsOf({ terms, isSentence }: LineProfile): string {
  const name = terms.filter(({ phrase, word }) => phrase === 0 && word.class !== 'link' && word.kind !== 'digits');
  const isSpelt = !isSentence && name.length >= MIN_ACRONYM_LETTERS && name.length <= MAX_WORDS_PER_LINE;
  return isSpelt && name.every(({ word }) => word.casing === 'capital')
    ? name.map(({ word }) => word.text[0]).join('')
    : '';
}

const initialsTerm = (letters: string): number => hashText(`initials:${letters}`);

/** What finds the lists that spell out this line's acronym, or that give only its name's initials. */
export function acronymTerms(item: LineProfile): number[] {
  const [first, second] = item.terms;
  const standsAlone = second?.phrase !== 0 || second.word.kind === 'digits';
  if (first?.word.casing === 'upper' && standsAlone) return [initialsTerm(first.word.text)];
  const initials = initialsOf(item);
  return initials ? [hashText(stem(initials))] : [];
}

/** The words that find an item whose name is written another way. */
export function nameWords({ terms }: LineProfile): LineProfile['terms'] {
  const main = terms.filter(isMainWord);
  const words = main.length > 0 ? main : terms.filter(({ role, word }) => role.inName && word.class !== 'link');
  return words.slice(0, words[0]?.word.kind === 'gram' ? MAX_GRAMS_PER_LINE : MAX_WORDS_PER_LINE);
}

/** The words of the line's second field, if they are its own and not a category's. */
export function secondWords({ terms }: LineProfile): LineProfile['terms'] {
  const details = terms.filter(({ role }) => role === ROLES.detail);
  const second = details.filter(({ phrase, rarity }) => phrase === details[0]?.phrase && rarity === 1);
  return second.slice(0, MAX_DETAILS_PER_LINE);
}

/** What finds one item when no word of it is the same: its words run together, and the ends of a name of one word. */
export function spellingTerms(item: LineProfile): number[] {
  const words = nameWords(item).map(({ word }) => word);
  if (item.isSentence || !words[0] || words[0].kind === 'gram') return [];
  const run = stem(words.map(({ text }) => text).join(''));
  const hasEnds = words.length === 1 && words[0].kind === 'letters' && run.length >= MIN_LETTERS_FOR_ENDS;
  const ends = hasEnds ? [`start:${run.slice(0, LETTERS_AT_EACH_END)}`, `end:${run.slice(-LETTERS_AT_EACH_END)}`] : [];
  return [`run:${run}`, ...ends].map(hashText);
}

/** The terms by which a line tells how close a list is. */
export function lineTerms(item: LineProfile): number[] {
  const words = [...nameWords(item), ...secondWords(item)];
  return [...keyTerms(item), ...acronymTerms(item), ...words.map(({ word }) => word.id)];
}

/** What finds the lists that join a line to one of this page's, or with no page to one of any list's. */
export const joinsTerm = (page = ''): number => hashText(`joins:${page && pageAddress(page)}`);

/** A join with a saved list is kept on both, so the query's own corrections lead to it. These have no other trace. */
export function joinTerms({ corrections = [] }: DetailedList): number[] {
  return corrections.flatMap(({ same, otherId, otherPage }) =>
    same && otherId === undefined ? joinsTerm(otherPage) : [],
  );
}

/** Each word with the tag of the name, or second field, that it is in. */
function taggedWords(items: readonly LineProfile[]): Map<number, number> {
  const tags = new Map<number, number>();
  for (const words of items.flatMap((item) => [nameWords(item), secondWords(item)])) {
    const tag = tagOf(words);
    for (const { word } of words) tags.set(word.id, (tags.get(word.id) ?? tag) === tag ? tag : SEVERAL_NAMES);
  }
  return tags;
}

/** A list's terms with their values: its length, a tag, both, or a topic word's share of the topic. */
export function termsOf({ items, context }: ReadList): Map<number, number> {
  const terms = new Map<number, number>();
  const length = Math.sqrt(squaredLength(searchedTopic(context), undefined));
  for (const { id, weight } of searchedTopic(context))
    terms.set(topicTerm(id), Math.round((WEIGHT_STEPS * weight) / length));
  if (context.site) terms.set(siteTerm(context.site), 0);
  for (const item of items) {
    for (const term of keyTerms(item)) terms.set(term, items.length);
    for (const term of spellingTerms(item)) terms.set(term, spellingTag(item.nameKey));
    const initials = initialsOf(item);
    if (initials) terms.set(initialsTerm(initials), items.length);
  }
  for (const [word, tag] of taggedWords(items)) terms.set(word, taggedLength(items.length, tag));
  return terms;
}
