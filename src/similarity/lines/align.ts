// This is a cold popup's busiest code, run before the engine has compiled it: hence plain loops and native searches.

import { ROLES } from '../../items/word-roles.ts';
import { abbreviationLikeness, spellingLikeness } from '../../text/spelling.ts';
import type { LineProfile, Term } from './profile.ts';

/** A line, and for each of its terms how surely the other line has it, from 0 to 1. */
export interface Side {
  item: LineProfile;
  found: number[];
}

// A name that turns up in the comment on another item is usually being compared with it.
const FOUND_IN_BLURB = 0.3;
const ACRONYM = 0.95;
const MAX_ACRONYM_LETTERS = 7;

function mark(side: Side, from: number, to: number, likeness: number): void {
  for (let place = from; place < to; place++) side.found[place] = Math.max(side.found[place] ?? 0, likeness);
}

/** The place of a word in a line: its first copy that is still free, or else its first, which is at `first`. */
function freeCopy(first: number, { item: { ids }, found }: Side): number {
  let place = first;
  while (place >= 0 && found[place]) place = ids.indexOf(ids[first] as number, place + 1);
  return place < 0 ? first : place;
}

/** A sequel's small number also turns up by chance among a table's figures. */
function isChance(serial: Term, figure: Term): boolean {
  return (
    serial.role === ROLES.serial && figure.role === ROLES.figure && figure.phrase > 1 && serial.word.text.length < 3
  );
}

function alignEqualWords(a: Side, b: Side): void {
  const { ids, terms: others } = b.item;
  const { terms } = a.item;
  const repeated: number[] = [];
  for (let place = 0; place < terms.length; place++) {
    const term = terms[place] as Term;
    const first = ids.indexOf(term.word.id);
    if (first < 0) continue;
    const at = freeCopy(first, b);
    const other = others[at] as Term;
    if (term.role !== other.role && (isChance(term, other) || isChance(other, term))) continue;
    const isPassing = (term.role === ROLES.blurb) !== (other.role === ROLES.blurb) && term.word.class !== 'link';
    a.found[place] = isPassing ? FOUND_IN_BLURB : 1;
    if (b.found[at] !== 1) b.found[at] = isPassing ? FOUND_IN_BLURB : 1;
    // A word that the second line repeats is found each time, as the first line's already are.
    if (at === first && ids.includes(term.word.id, at + 1)) repeated.push(at);
  }
  for (const first of repeated) {
    ids.forEach((id, place) => {
      if (id === ids[first]) b.found[place] ||= b.found[first] ?? 0;
    });
  }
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

/** Whether the term may be spelt another way. The words of a comment or a sentence count too little to be tried. */
function isTried({ word, role }: Term): boolean {
  return word.kind === 'letters' && role !== ROLES.blurb && role !== ROLES.prose;
}

/** Finds single words of `short` that stand for several of `long`. */
function alignRuns(short: Side, long: Side): void {
  const { terms: others, initials } = long.item;
  const { terms } = short.item;
  for (let place = 0; place < terms.length; place++) {
    const term = terms[place] as Term;
    const { text, casing, kind } = term.word;
    const isFound = short.found[place] !== 0;
    if (kind !== 'letters' || (isFound && casing !== 'upper')) continue;
    const initial = text[0] as string;
    let from = initials.indexOf(initial);
    if (from < 0) continue;
    const isAcronym =
      (casing === 'upper' || (casing === 'capital' && text.length > 3)) &&
      text.length > (term.role.inName ? 1 : 2) &&
      text.length <= MAX_ACRONYM_LETTERS;
    if (!isAcronym && (isFound || !isTried(term))) continue;
    for (; from >= 0; from = initials.indexOf(initial, from + 1)) {
      const { role } = others[from] as Term;
      if (role === ROLES.blurb || long.found[from]) continue;
      const compound = compoundEnd(others, from, text);
      const end = compound || (isAcronym && role.inName ? acronymEnd(others, from, text) : 0);
      if (!end) continue;
      mark(short, place, place + 1, compound ? 1 : ACRONYM);
      mark(long, from, end, compound ? 1 : ACRONYM);
    }
  }
}

function likenessOf(a: Term, b: Term): number {
  const short = a.word.text.length <= b.word.text.length ? a : b;
  const long = short === a ? b : a;
  return Math.max(
    spellingLikeness(short.word.text, long.word.text),
    abbreviationLikeness(short.word.text, long.word.text, short.dotted),
  );
}

/** The places of the terms that are worth trying and not yet found. */
function openPlaces({ item: { terms }, found }: Side): number[] {
  const places: number[] = [];
  for (let place = found.indexOf(0); place >= 0; place = found.indexOf(0, place + 1)) {
    if (isTried(terms[place] as Term)) places.push(place);
  }
  return places;
}

function alignNearWords(a: Side, b: Side): void {
  const inA = openPlaces(a);
  const inB = inA.length > 0 ? openPlaces(b) : inA;
  const { terms: others, initials } = b.item;
  for (let next = 0; next < inA.length; next++) {
    const place = inA[next] as number;
    const term = a.item.terms[place] as Term;
    const initial = a.item.initials[place];
    const { end } = term.word;
    for (let tried = 0; tried < inB.length; tried++) {
      const at = inB[tried] as number;
      const other = others[at] as Term;
      if (initials[at] !== initial && other.word.end !== end) continue;
      const likeness = !b.found[at] && (term.role.inName || other.role.inName) ? likenessOf(term, other) : 0;
      if (likeness === 0) continue;
      a.found[place] = b.found[at] = likeness;
      break;
    }
  }
}

/** Finds each line's words in the other: equal, then written together or as initials, then misspelt or cut short. */
export function align(first: LineProfile, second: LineProfile): [Side, Side] {
  const a = { item: first, found: first.ids.slice().fill(0) };
  const b = { item: second, found: second.ids.slice().fill(0) };
  alignEqualWords(a, b);
  alignRuns(a, b);
  alignRuns(b, a);
  alignNearWords(a, b);
  return [a, b];
}
