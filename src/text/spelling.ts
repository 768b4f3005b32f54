import { distance } from 'fastest-levenshtein';
import { isShortForm } from './vocabulary.ts';

// A slip of the kind that people make: a doubled, dropped or swapped letter, or one that sounds the same.
const LIKELY_SLIP = 0.92;
// Any other small edit also turns Iceland into Ireland, so it needs the rest of the name to agree.
const POSSIBLE_SLIP = 0.7;
const ABBREVIATION = 0.9;
const MIN_LETTERS_FOR_SLIP = 5;
const MIN_LETTERS_FOR_ANY_EDIT = 8;

// What Italian, German, Dutch, Nordic and Slavic words add or change for number and case.
const ENDINGS = /^(?:[aeiouyаеиоыяйь]|n|en|er|r|m|ns|es|ов|ей|ами)?$/;

function bySound(word: string): string {
  return word
    .replace(/ph/g, 'f')
    .replace(/([aou])e/g, '$1')
    .replace(/[yj]/g, 'i')
    .replace(/[kq]/g, 'c')
    .replace(/z/g, 's')
    .replace(/w/g, 'v')
    .replace(/(.)\1|(.)h/g, '$1$2');
}

/** A word's first letter and later consonants, as they sound. */
export function skeleton(word: string): string {
  return bySound(word).replace(/(?!^)[aeiou]/g, '');
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function isSwap(a: string, b: string, at: number): boolean {
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** How surely two different folded words are one word misspelt or inflected, from 0 to 1. */
export function spellingLikeness(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  const longer = Math.max(a.length, b.length);
  if (shorter < 4 || longer - shorter > 2) return 0;
  const start = sharedStart(a, b);
  if (start >= 3 && ENDINGS.test(a.slice(start)) && ENDINGS.test(b.slice(start))) {
    return start >= 5 || start === shorter || a.charCodeAt(0) > 0x400 ? LIKELY_SLIP : POSSIBLE_SLIP;
  }
  if (longer < MIN_LETTERS_FOR_SLIP) return 0;
  const edits = distance(a, b);
  if (edits > 2) return 0;
  if (isSwap(a, b, start) || bySound(a) === bySound(b)) return LIKELY_SLIP;
  if (start === 0) return 0;
  if (edits === 2) return shorter >= MIN_LETTERS_FOR_ANY_EDIT ? POSSIBLE_SLIP : 0;
  const isVowelSlip = shorter > MIN_LETTERS_FOR_SLIP && /[aeiou]{2}/.test(`${a[start]}${b[start]}`);
  const isDropped = shorter < longer && shorter >= MIN_LETTERS_FOR_SLIP;
  return isVowelSlip || isDropped || shorter >= MIN_LETTERS_FOR_ANY_EDIT ? LIKELY_SLIP : POSSIBLE_SLIP;
}

function isSubsequence(short: string, long: string): boolean {
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return found === short.length;
}

/** How surely `short` abbreviates `long`, as "Univ." and "Dept" do. Without a full stop, a prefix is often a word. */
export function abbreviationLikeness(short: string, long: string, isDotted: boolean): number {
  if (short[0] !== long[0] || short.length >= long.length) return 0;
  if (short.length === 2 && isShortForm(short, long)) return ABBREVIATION;
  if (long.startsWith(short)) {
    if (isDotted) return ABBREVIATION;
    return short.length >= 3 && long.length - short.length >= 2 ? POSSIBLE_SLIP : 0;
  }
  const isContraction = isDotted || (short.length >= 3 && /[^aeiou]{2}$/.test(short) && short.at(-1) === long.at(-1));
  return isContraction && short.length <= 5 && isSubsequence(short, long) ? ABBREVIATION : 0;
}
