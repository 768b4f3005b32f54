import type { Context, Field } from '../context.ts';
import { squaredLength } from '../context-score.ts';
import { type Item, isMainWord } from '../lines/item.ts';
import { ROLES } from '../lines/roles.ts';
import type { ReadList } from '../prepare.ts';
import { hashBoth, hashText } from '../text/hash.ts';

/** The lists that have a term: each one's slot, then the term's value there, by rising slot. */
export type Postings = readonly number[];

// A name's first words find it; a sentence's later ones would only swell the index.
const MAX_WORDS_PER_LINE = 6;
// No capital shows where the name is in a script without spaces.
const MAX_GRAMS_PER_LINE = 24;
// What one list puts second, as in "author – title", is the name in another.
const MAX_DETAILS_PER_LINE = 3;
const MIN_TOPIC_WEIGHT = 0.5;
/** A topic word's weight is stored in this many steps. */
export const WEIGHT_STEPS = 31;

export const topicTerm = (word: number): number => hashBoth(word, 1);
export const siteTerm = (site: string): number => hashText(`site:${site}`);

/** Without words such as "best", whose postings would be long and say little. */
export function searchedTopic({ topic }: Context): Field {
  return topic.filter(({ weight }) => weight >= MIN_TOPIC_WEIGHT);
}

/** Terms any one of which, found in another list, most likely means the same item. */
export function keyTerms({ nameKey, identifiers, codes }: Item): number[] {
  return [nameKey, ...identifiers.map(hashText), ...codes.map(hashText)];
}

/** The words that find an item whose name is written another way. */
export function nameWords({ terms }: Item): Item['terms'] {
  const main = terms.filter(isMainWord);
  const words = main.length > 0 ? main : terms.filter(({ role, word }) => role.inName && word.class !== 'link');
  return words.slice(0, words[0]?.word.kind === 'gram' ? MAX_GRAMS_PER_LINE : MAX_WORDS_PER_LINE);
}

/** The words of the line's second field, if they are its own and not a category's. */
export function secondWords({ terms }: Item): Item['terms'] {
  const details = terms.filter(({ role }) => role === ROLES.detail);
  const second = details.filter(({ phrase, rarity }) => phrase === details[0]?.phrase && rarity === 1);
  return second.slice(0, MAX_DETAILS_PER_LINE);
}

/** A list's terms with their values: its length for a term of a line, and a share of the topic for a topic word. */
export function termsOf({ items, context }: ReadList): Map<number, number> {
  const terms = new Map<number, number>();
  const length = Math.sqrt(squaredLength(searchedTopic(context), undefined));
  for (const { id, weight } of searchedTopic(context))
    terms.set(topicTerm(id), Math.round((WEIGHT_STEPS * weight) / length));
  if (context.site) terms.set(siteTerm(context.site), 0);
  for (const item of items) {
    for (const term of keyTerms(item)) terms.set(term, items.length);
    for (const { word } of [...nameWords(item), ...secondWords(item)]) terms.set(word.id, items.length);
  }
  return terms;
}
