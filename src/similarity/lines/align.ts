import { abbreviationLikeness, spellingLikeness } from '../text/spelling.ts';
import { isCapitalised } from '../text/word.ts';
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

function alignEqualWords(a: Side, b: Side): void {
  const others = b.item.terms;
  a.item.terms.forEach((term, place) => {
    // A repeated word takes the first of its copies that is still free, and names come first.
    let at = -1;
    for (let next = 0; next < others.length; next++) {
      if (others[next]?.word.id !== term.word.id) continue;
      if (at < 0 || !b.found[next]) at = next;
      if (!b.found[next]) break;
    }
    const other = others[at];
    if (!other) return;
    const isPassing = (term.role === ROLES.blurb) !== (other.role === ROLES.blurb) && term.word.class !== 'link';
    const isChance =
      term.role === ROLES.serial
        ? other.role === ROLES.figure && other.phrase > 1
        : other.role === ROLES.serial && term.role === ROLES.figure && term.phrase > 1;
    if (isChance && term.word.text.length < 3) return;
    mark(a, place, place + 1, isPassing ? FOUND_IN_BLURB : 1);
    mark(b, at, at + 1, isPassing ? FOUND_IN_BLURB : 1);
  });
  others.forEach(({ word }, place) => {
    if (b.found[place]) return;
    const twin = others.findIndex((other) => other.word.id === word.id);
    b.found[place] = b.found[twin] ?? 0;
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
