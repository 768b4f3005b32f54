import { isDoi } from '../../items/identifiers.ts';
import type { Pair } from '../comparison.ts';
import type { PreparedList } from '../prepare.ts';
import type { LineProfile } from './profile.ts';
import { rulings } from './rulings.ts';
import { isWorldItem } from './world-items.ts';

/** The pairs made so far, by places in the lists' `items`. */
export interface Pairing {
  pairs: Pair[];
  takenA: Uint8Array;
  takenB: Uint8Array;
  isAllowed(a: number, b: number): boolean;
  /** Pairs the two, unless one is taken or the user has ruled it out. */
  take(a: number, b: number, score: number): void;
}

// Below this score, one labelled pair in three is wrong.
const SURE_SCORE = 0.7;

/** Where two rulings conflict, "not the same" wins. */
export function startPairing(a: PreparedList, b: PreparedList): Pairing {
  const forbidden = rulings(a, b, false);
  const pairs: Pair[] = [];
  const [takenA, takenB] = [new Uint8Array(a.items.length), new Uint8Array(b.items.length)];
  const isAllowed = (x: number, y: number): boolean =>
    forbidden.length === 0 || !forbidden.some(([inA, inB]) => inA.includes(x) && inB.includes(y));
  const take = (x: number, y: number, score: number): void => {
    if (takenA[x] || takenB[y] || !isAllowed(x, y)) return;
    takenA[x] = takenB[y] = 1;
    pairs.push(score < SURE_SCORE ? { a: x, b: y, score, doubtful: true } : { a: x, b: y, score });
  };
  return { pairs, takenA, takenB, isAllowed, take };
}

/** Pairs two groups of interchangeable lines, first with first. */
function pairGroups(linesA: readonly number[], linesB: readonly number[], pairing: Pairing): void {
  const freeB = linesB.filter((b) => !pairing.takenB[b]);
  linesA
    .filter((a) => !pairing.takenA[a])
    .forEach((a, place) => {
      const b = freeB[place];
      if (b !== undefined) pairing.take(a, b, 1);
    });
}

export function pairByRuling(a: PreparedList, b: PreparedList, pairing: Pairing): void {
  for (const [linesA, linesB] of rulings(a, b, true)) pairGroups(linesA, linesB, pairing);
}

/** Pairs lines by a DOI, ISBN or link that no other line of either list has. */
function pairByIdentifier(a: PreparedList, b: PreparedList, pairing: Pairing): void {
  for (const [identifier, lineA] of a.byIdentifier) {
    const lineB = b.byIdentifier.get(identifier);
    if (lineB !== undefined) pairing.take(lineA, lineB, 1);
  }
}

/** Pairs lines of the same words. Both lists' items are in order of wording. */
function pairByWording(a: PreparedList, b: PreparedList, pairing: Pairing): void {
  for (let lineA = 0, lineB = 0; ; ) {
    const x = a.items[lineA];
    const y = b.items[lineB];
    if (!x || !y) return;
    if (x.wording < y.wording || pairing.takenA[lineA]) lineA++;
    else if (x.wording > y.wording || pairing.takenB[lineB]) lineB++;
    else pairing.take(lineA++, lineB++, 1);
  }
}

/** Whether the lines have two DOIs, or are two countries. Editions of a book differ in ISBN, so those prove nothing. */
export function areOtherWorks({ identifiers: a }: LineProfile, { identifiers: b }: LineProfile): boolean {
  if (a.length === 0 || b.length === 0 || a.some((identifier) => b.includes(identifier))) return false;
  return [isDoi, isWorldItem].some((isOfKind) => a.some(isOfKind) && b.some(isOfKind));
}

/** The pairs that need no scoring, by the surest evidence first. */
export function pairByCertainty(a: PreparedList, b: PreparedList): Pairing {
  const pairing = startPairing(a, b);
  pairByRuling(a, b, pairing);
  pairByIdentifier(a, b, pairing);
  pairByWording(a, b, pairing);
  return pairing;
}
