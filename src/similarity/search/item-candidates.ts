import { groupBy, sum } from '../../text/tally.ts';
import type { LineProfile, Term } from '../lines/profile.ts';
import { SEVERAL_NAMES, tagIn, tagOf, wordsInName } from './name-tags.ts';
import {
  acronymTerms,
  codeTerms,
  nameTerm,
  nameWords,
  type Postings,
  type PostingsOf,
  secondWords,
  spellingTerms,
} from './terms.ts';

/** Lists that seem, by their postings, to have one and the same name for a line's item. */
export interface Candidates {
  /** Rising. */
  slots: number[];
  /** How like the line's own that name is, from 0 to 1, or `KEY_LIKENESS`. */
  likeness: number;
}

/** The likeness of the line's very name. */
export const KEY_LIKENESS = 2;
// Less, since a shop's link or a range's code may be on every line of a list.
const CODE_LIKENESS = 1;
const SPELLING_LIKENESS = 0.8;
const ACRONYM_LIKENESS = 0.5;
// What one list puts second, as in "author – title", is the name in another.
const SECOND_FIELD_LIKENESS = 0.3;
// Two descriptions of one product share this many words, and this share of either.
const MIN_WORDS_IN_COMMON = 3;
const MIN_SHARE_IN_COMMON = 0.5;
// Nothing is known of the rest of a name whose every shared word is in several.
const UNKNOWN_SHARE = 0.4;

const ABSENT = -1;

const slotsIn = (postings: Postings): number[] => postings.filter((_, at) => at % 2 === 0);

/** Calls `visit` for each list that has any of the words, with each word's tag there or `ABSENT`. */
function visitTags(postings: readonly Postings[], visit: (slot: number, tags: readonly number[]) => void): void {
  const places = postings.map(() => 0);
  const tags = postings.map(() => ABSENT);
  for (let slot = Math.min(...postings.map(([first = Infinity]) => first)); slot < Infinity; ) {
    let next = Infinity;
    for (let word = 0; word < postings.length; word++) {
      const own = postings[word] as Postings;
      let at = places[word] as number;
      tags[word] = ABSENT;
      if (at < own.length && own[at] === slot) {
        tags[word] = tagIn(own[at + 1] as number);
        places[word] = at += 2;
      }
      if (at < own.length) next = Math.min(next, own[at] as number);
    }
    visit(slot, tags);
    slot = next;
  }
}

/** How like the name of `words` is the one with `tag`, which has `shared` of them; 0 if it is not worth pairing. */
function likenessOf(words: readonly Term[], shared: readonly Term[], tag: number): number {
  const own = sum(shared, ({ rarity }) => rarity) / sum(words, ({ rarity }) => rarity);
  const theirs = tag === SEVERAL_NAMES ? UNKNOWN_SHARE : Math.min(1, shared.length / wordsInName(tag));
  const inCommon = shared.length >= MIN_WORDS_IN_COMMON && Math.min(own, theirs) >= MIN_SHARE_IN_COMMON;
  const isLike = shared.length === words.length || theirs === 1 || inCommon || tag === tagOf(words);
  return isLike ? (own + theirs) / 2 : 0;
}

/** The lists with a name that holds these words, is held by them, has most of them, or has their initials and one. */
function byWords(words: readonly Term[], postingsOf: PostingsOf): Candidates[] {
  // By a name's tag and the words that it has. Each is judged once, however many lists have it.
  const names = new Map<number, Candidates>();
  const postings = words.map(({ word }) => postingsOf(word.id));
  visitTags(postings, (slot, tags) => {
    for (let first = 0; first < tags.length; first++) {
      const tag = tags[first] as number;
      if (tag === ABSENT || tags.indexOf(tag) < first) continue;
      let held = 0;
      for (let at = 0; at < tags.length; at++) if (tags[at] === tag || tags[at] === SEVERAL_NAMES) held |= 1 << at;
      const key = tag * 2 ** words.length + held;
      let name = names.get(key);
      if (!name) {
        const shared = words.filter((_, at) => held & (1 << at));
        name = { slots: [], likeness: likenessOf(words, shared, tag) };
        names.set(key, name);
      }
      if (name.likeness > 0) name.slots.push(slot);
    }
  });
  return [...names.values()].filter(({ likeness }) => likeness > 0);
}

/** The term of a one-word name is its sound, so the lists that lack the word itself only may have it misspelt. */
function byName(item: LineProfile, postingsOf: PostingsOf): Candidates[] {
  const slots = slotsIn(postingsOf(nameTerm(item)));
  const [only] = nameWords(item);
  if (!only || nameTerm(item) === item.nameKey) return [{ slots, likeness: KEY_LIKENESS }];
  const withWord = new Set(slotsIn(postingsOf(only.word.id)));
  return [
    { slots: slots.filter((slot) => withWord.has(slot)), likeness: KEY_LIKENESS },
    { slots: slots.filter((slot) => !withWord.has(slot)), likeness: SPELLING_LIKENESS },
  ];
}

function bySpelling(item: LineProfile, postingsOf: PostingsOf): Candidates[] {
  return spellingTerms(item).flatMap((term) => {
    const postings = postingsOf(term);
    const byTag = groupBy(slotsIn(postings).entries(), ([at]) => postings[2 * at + 1]);
    return [...byTag.values()].map((own) => ({ slots: own.map(([, slot]) => slot), likeness: SPELLING_LIKENESS }));
  });
}

function bySecondField(item: LineProfile, postingsOf: PostingsOf): Candidates[] {
  return byWords(secondWords(item), postingsOf)
    .filter(({ likeness }) => likeness === 1)
    .map(({ slots }) => ({ slots, likeness: SECOND_FIELD_LIKENESS }));
}

/** The lists that may have a line's item under any of its wordings, likeliest first. A list may be there twice. */
export function candidatesFor(wordings: readonly LineProfile[], postingsOf: PostingsOf): Candidates[] {
  const byTerms = (terms: number[], likeness: number): Candidates[] =>
    [...new Set(terms)].map((term) => ({ slots: slotsIn(postingsOf(term)), likeness }));
  return [
    ...[...new Map(wordings.map((item) => [item.nameKey, item])).values()].flatMap((item) => byName(item, postingsOf)),
    ...byTerms(wordings.flatMap(codeTerms), CODE_LIKENESS),
    ...byTerms(wordings.flatMap(acronymTerms), ACRONYM_LIKENESS),
    ...wordings.flatMap((item) => [
      ...byWords(nameWords(item), postingsOf),
      ...bySpelling(item, postingsOf),
      ...bySecondField(item, postingsOf),
    ]),
  ]
    .filter(({ slots }) => slots.length > 0)
    .sort((x, y) => y.likeness - x.likeness);
}
