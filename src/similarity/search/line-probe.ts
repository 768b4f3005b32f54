import type { LineProfile } from '../lines/profile.ts';
import { acronymTerms, keyTerms, nameWords, type Postings, secondWords } from './terms.ts';

export type PostingsOf = (term: number) => Postings;

// A title without its subtitle, or the subtitle alone, may be all that another list gives.
const PHRASE_SHARE = 0.75;
// A name is a small part of the sentence that mentions it.
const WORDS_IN_MENTION = 3;
const SECOND_FIELD_SHARE = 0.7;
// Other names have the same initials.
const ACRONYM_SHARE = 0.9;
/** The share of a list that has one of the line's key terms: more than any words can add up to. */
export const KEY_FOUND = 10;

/** The terms whose postings a probe of this line will ask for. */
export function lineTerms(item: LineProfile): number[] {
  const words = [...nameWords(item), ...secondWords(item)];
  return [...keyTerms(item), ...acronymTerms(item), ...words.map(({ word }) => word.id)];
}

/** Tells, from postings alone, how much of a line each list has. Slots are below `slots`. */
export class LineProbe {
  /** The length of each list that has a term of any line probed so far. */
  readonly lengths: Uint32Array;
  readonly #postingsOf: PostingsOf;
  readonly #shares: Float32Array;
  readonly #touched: Uint32Array;
  #count = 0;

  constructor(postingsOf: PostingsOf, slots: number) {
    this.lengths = new Uint32Array(slots);
    this.#postingsOf = postingsOf;
    this.#shares = new Float32Array(slots);
    this.#touched = new Uint32Array(slots);
  }

  #add(term: number, share: number): void {
    const [postings, shares] = [this.#postingsOf(term), this.#shares];
    for (let at = 0; at < postings.length; at += 2) {
      const slot = postings[at] as number;
      const before = shares[slot] as number;
      shares[slot] = before + share;
      if (before > 0) continue;
      this.#touched[this.#count++] = slot;
      this.lengths[slot] = postings[at + 1] as number;
    }
  }

  /** Calls `found` for each list that has at least `least` of the line, where 1 is all of its name's words. */
  visit(item: LineProfile, least: number, found: (slot: number, share: number) => void): void {
    const words = nameWords(item);
    const phraseShare = item.isSentence || words[0]?.phrase !== words.at(-1)?.phrase ? PHRASE_SHARE : 1;
    for (const { word, rarity, phrase } of words) {
      const total = words.reduce((sum, other) => sum + (other.phrase === phrase ? other.rarity : 0), 0);
      this.#add(word.id, (phraseShare * rarity) / (item.isSentence ? Math.min(total, WORDS_IN_MENTION) : total));
    }
    const second = secondWords(item);
    for (const { word } of second) this.#add(word.id, SECOND_FIELD_SHARE / second.length);
    for (const term of acronymTerms(item)) this.#add(term, ACRONYM_SHARE);
    for (const term of keyTerms(item)) this.#add(term, KEY_FOUND);
    while (this.#count > 0) {
      const slot = this.#touched[--this.#count] as number;
      const share = this.#shares[slot] as number;
      if (share >= least) found(slot, share);
      this.#shares[slot] = 0;
    }
  }
}
