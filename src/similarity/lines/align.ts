import { abbreviationLikeness, spellingLikeness } from '../text/spelling.ts';
import { isCapitalised, type Word } from '../text/word.ts';
import type { Item, Term } from './item.ts';
import { ROLES } from './roles.ts';

/** A line, and for each of its terms how surely the other line has it, from 0 to 1. */
export interface Side {
  item: Item;
  found: number[];
}

// A name that turns up in the comment on another item is usually being compared with it.
const FOUND_IN_BLURB = 0.3;
const ACRONYM = 0.95;
const MAX_ACRONYM_LETTERS = 7;

function mark(side: Side, from: number, to: number, likeness: number): void {
  for (let place = from; place < to; place++) side.found[place] = Math.max(side.found[place] ?? 0, likeness);
}

/** The place of a word among the side's terms: its first copy that is still free, or else its first, or -1. */
function placeOf({ id }: Word, { item: { terms }, found }: Side): number {
  let first = -1;
  for (let place = 0; place < terms.length; place++) {
    if (terms[place]?.word.id !== id) continue;
    if (!found[place]) return place;
    if (first < 0) first = place;
  }
  return first;
}

/** A sequel's small number also turns up by chance among a table's figures. */
function isChance(serial: Term, figure: Term): boolean {
  return (
    serial.role === ROLES.serial && figure.role === ROLES.figure && figure.phrase > 1 && serial.word.text.length < 3
  );
}

function alignEqualWords(a: Side, b: Side): void {
  const others = b.item.terms;
  a.item.terms.forEach((term, place) => {
    const at = placeOf(term.word, b);
    const other = at < 0 ? undefined : others[at];
    if (!other || isChance(term, other) || isChance(other, term)) return;
    const isPassing = (term.role === ROLES.blurb) !== (other.role === ROLES.blurb) && term.word.class !== 'link';
    mark(a, place, place + 1, isPassing ? FOUND_IN_BLURB : 1);
    mark(b, at, at + 1, isPassing ? FOUND_IN_BLURB : 1);
  });
  // A word that the second line repeats is found each time, as the first line's already are.
  others.forEach(({ word }, place) => {
    b.found[place] ||= b.found[others.findIndex((other) => other.word.id === word.id)] ?? 0;
  });
}

/** Where a run of terms from `from` that spells `text` ends, as "Spider" and "Man" spell "spiderman", or 0. */
function compoundEnd(terms: readonly Term[], from: number, text: string): number {
  let end = from;
  let length = 0;
  for (let term = terms[end]; term && text.startsWith(term.word.text, length); term = terms[++end]) {
    length += term.word.text.length;
    if (length === text.length || text.slice(length) === 's') return end > from ? end + 1 : 0;
  }
  return 0;
}

/** Where a run of terms from `from` whose initials are `letters` ends, or 0. Linking words may be skipped. */
function acronymEnd(terms: readonly Term[], from: number, letters: string): number {
  let used = 0;
  for (let end = from, term = terms[end]; term?.word.kind === 'letters'; term = terms[++end]) {
    const isLink = term.word.class === 'link';
    const nextFits = isLink && terms[end + 1]?.word.text[0] === letters[used];
    if (term.word.text[0] === letters[used] && !nextFits) used++;
    else if (!isLink || used === 0) return 0;
    if (used === letters.length) return end + 1;
  }
  return 0;
}

function isOpen(side: Side, place: number, { word, role }: Term): boolean {
  return !side.found[place] && word.kind === 'letters' && role !== ROLES.blurb && role !== ROLES.prose;
}

/** Finds single words of `short` that stand for several of `long`. */
function alignRuns(short: Side, long: Side): void {
  const others = long.item.terms;
  short.item.terms.forEach((term, place) => {
    const { text, casing, kind } = term.word;
    const isAcronym =
      kind === 'letters' &&
      isCapitalised(term.word) &&
      text.length > 1 &&
      text.length <= MAX_ACRONYM_LETTERS &&
      (casing === 'upper' || (text.length > 3 && !short.found[place])) &&
      (term.role.inName || text.length > 2);
    if (!isAcronym && !isOpen(short, place, term)) return;
    others.forEach((other, from) => {
      if (other.word.text[0] !== text[0] || other.role === ROLES.blurb || long.found[from]) return;
      const compound = compoundEnd(others, from, text);
      const end = compound || (isAcronym && other.role.inName ? acronymEnd(others, from, text) : 0);
      if (!end) return;
      mark(short, place, place + 1, compound ? 1 : ACRONYM);
      mark(long, from, end, compound ? 1 : ACRONYM);
    });
  });
}

function likenessOf(a: Term, b: Term): number {
  if (a.word.text[0] !== b.word.text[0] && a.word.end !== b.word.end) return 0;
  const short = a.word.text.length <= b.word.text.length ? a : b;
  const long = short === a ? b : a;
  return Math.max(
    spellingLikeness(short.word.text, long.word.text),
    abbreviationLikeness(short.word.text, long.word.text, short.dotted),
  );
}

function alignNearWords(a: Side, b: Side): void {
  a.item.terms.forEach((term, place) => {
    if (!isOpen(a, place, term)) return;
    b.item.terms.forEach((other, at) => {
      if (a.found[place] || !isOpen(b, at, other) || !(term.role.inName || other.role.inName)) return;
      const likeness = likenessOf(term, other);
      mark(a, place, place + 1, likeness);
      mark(b, at, at + 1, likeness);
    });
  });
}

/** Finds each line's words in the other: equal, then written together or as initials, then misspelt or cut short. */
export function align(first: Item, second: Item): [Side, Side] {
  const a = { item: first, found: first.terms.map(() => 0) };
  const b = { item: second, found: second.terms.map(() => 0) };
  alignEqualWords(a, b);
  alignRuns(a, b);
  alignRuns(b, a);
  alignNearWords(a, b);
  return [a, b];
}
