/**
 * A word's posting holds, beside its list's length, a tag for the name that the word is in: how many words the name
 * has, and a hash of their initials. So postings alone tell whether two words are in one name, whether that name has
 * others, and which lists have the same name.
 */
import { hashText } from '../../text/hash.ts';
import type { Term } from '../lines/profile.ts';

const SIZES = 8;
const HASHES = 128;
const SPELLINGS = 32;
const TAGS = SIZES * HASHES;

/** The tag of a word that several of a list's names have. */
export const SEVERAL_NAMES = 0;

/** Initials outlast a misspelling or an abbreviation. */
export function tagOf(words: readonly Term[]): number {
  const initials = words.map(({ word }) => (word.kind === 'digits' ? word.text : word.text[0])).sort();
  return Math.min(words.length, SIZES - 1) + SIZES * (hashText(initials.join()) % HASHES);
}

export const wordsInName = (tag: number): number => tag % SIZES;

export const taggedLength = (length: number, tag: number): number => length * TAGS + tag;
export const tagIn = (value: number): number => value % TAGS;
export const lengthIn = (value: number): number => Math.floor(value / TAGS);

/** All that the posting of a spelling holds: enough to tell apart the few names that share one. */
export const spellingTag = (nameKey: number): number => nameKey % SPELLINGS;
