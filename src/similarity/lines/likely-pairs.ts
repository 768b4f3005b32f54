import type { Pair } from '../comparison.ts';
import type { PreparedList } from '../prepare.ts';
import { align, type Side } from './align.ts';
import { assign } from './assign.ts';
import { candidatePairs, listClues } from './candidates.ts';
import { areOtherWorks, type Pairing } from './certain-pairs.ts';
import { learnTrust, testimony } from './field-trust.ts';
import { HOPELESS, lineScore } from './line-score.ts';
import type { LineProfile } from './profile.ts';

interface Edge extends Pair {
  sideA: Side;
  sideB: Side;
}

// The score from which two lines are one item, in lists that share nothing else.
const SAME_ITEM = 0.72;
// The more two lists share, the likelier a leftover pair is shared too...
const OVERLAP_EASING = 0.3;
const OVERLAP_PRIOR = 4;
// ...unless the lists write their shared names identically, when a different name means a different item.
const EXACT_STRICTNESS = 0.15;
// A model's code that one line of each list has closes this much of the gap to certainty.
const SAME_CODE = 0.9;
const LONGER_CODE = 0.55;
const MIN_SCORE_FOR_CODE = 0.4;
// How far fields that the lists usually agree on can raise or lower a pair.
const TESTIMONY_FOR = 0.2;
const TESTIMONY_AGAINST = 0.6;
// A dozen identical lines show well enough which fields agree.
const MAX_CERTAIN_WITNESSES = 12;
// A work comes out a year or two later abroad. Past that, this much is left of the pair's score.
const MAX_YEARS_APART = 2;
const REMAKE = 0.5;

/** How much of the gap to certainty the lines' codes close. */
function codeEvidence(x: LineProfile, y: LineProfile, a: PreparedList, b: PreparedList, byWords: number): number {
  // Two makers' laptops share a processor's code.
  if (x.codes.length === 0 || (byWords < MIN_SCORE_FOR_CODE && x.terms[0]?.word.id !== y.terms[0]?.word.id)) return 0;
  let evidence = 0;
  for (const code of x.codes.filter((own) => !a.repeatedCodes.has(own))) {
    for (const other of y.codes.filter((own) => !b.repeatedCodes.has(own))) {
      if (code === other) return SAME_CODE;
      if (isLongerCode(code, other) || isLongerCode(other, code)) evidence = LONGER_CODE;
    }
  }
  return evidence;
}

/** Shops add letters to a maker's code for the range or the colour. */
function isLongerCode(long: string, short: string): boolean {
  return long.includes(short) && !/\d/.test(long.replace(short, ''));
}

function scoreCandidates(a: PreparedList, b: PreparedList, pairing: Pairing): Edge[] {
  const edges: Edge[] = [];
  const { takenA, takenB } = pairing;
  const cluesA = a.clues ?? listClues(a.items, takenA);
  const cluesB = b.clues ?? listClues(b.items, takenB);
  for (const candidate of candidatePairs(cluesA, cluesB, takenA, takenB)) {
    const x = a.items[candidate.a];
    const y = b.items[candidate.b];
    if (!x || !y || !pairing.isAllowed(candidate.a, candidate.b) || areOtherWorks(x, y)) continue;
    const [sideA, sideB] = align(x, y);
    const byWords = lineScore(sideA, sideB);
    const score = byWords + (1 - byWords) * codeEvidence(x, y, a, b, byWords);
    if (score >= HOPELESS) edges.push({ a: candidate.a, b: candidate.b, score, sideA, sideB });
  }
  return edges;
}

const yearsApart = (a: Side, b: Side | undefined): number =>
  Math.abs((a.item.year ?? Number.NaN) - (b?.item.year ?? Number.NaN));

/** Where the two lists date some item alike, one name under two years is a work and its remake. */
function partRemakes(edges: Edge[], sidesA: readonly Side[], sidesB: readonly Side[]): void {
  if (!sidesA.some((side, at) => yearsApart(side, sidesB[at]) === 0)) return;
  for (const edge of edges) if (yearsApart(edge.sideA, edge.sideB) > MAX_YEARS_APART) edge.score *= REMAKE;
}

/** Moves each score by what the fields beside the name say, once the likely pairs show which fields to believe. */
function hearFields(edges: Edge[], a: PreparedList, b: PreparedList, certain: readonly Pair[]): void {
  const likely = assign(edges).filter(({ score }) => score >= SAME_ITEM);
  const sidesA = likely.map(({ sideA }) => sideA);
  const sidesB = likely.map(({ sideB }) => sideB);
  for (const pair of certain.slice(0, MAX_CERTAIN_WITNESSES)) {
    const x = a.items[pair.a];
    const y = b.items[pair.b];
    if (!x || !y || x.terms.at(-1)?.field === 0) continue;
    const [sideA, sideB] = align(x, y);
    sidesA.push(sideA);
    sidesB.push(sideB);
  }
  partRemakes(edges, sidesA, sidesB);
  const trustA = learnTrust(sidesA);
  const trustB = learnTrust(sidesB);
  if (trustA.size + trustB.size === 0) return;
  for (const edge of edges) {
    const saysA = testimony(edge.sideA, trustA);
    const saysB = testimony(edge.sideB, trustB);
    // A line with nothing beside its name may hold the other's field within it: "Emily Brontë", "Brontë, Anne".
    const isExcused = saysA * saysB !== 0 || hasSameName(edge);
    // An author in common is all that two lines share when one's name is missing from the other.
    const isNameMissing = isCreditAlone(edge.sideA, saysA) || isCreditAlone(edge.sideB, saysB);
    const against = isNameMissing ? Math.min(saysA, saysB) : isExcused ? Math.max(saysA, saysB) : saysA + saysB;
    if (against < 0) edge.score *= 1 + TESTIMONY_AGAINST * against;
    else if (saysA > 0 && saysB > 0)
      edge.score += TESTIMONY_FOR * Math.min(saysA, saysB) * edge.score * (1 - edge.score);
  }
}

/** Whether a line of a name and one field has only that field to speak for the pair. */
function isCreditAlone({ item: { terms }, found }: Side, says: number): boolean {
  const last = terms.at(-1)?.field;
  return says > 0 && terms.every(({ field }, at) => (field === 0 ? !found[at] : field === last));
}

const hasSameName = ({ sideA, sideB }: Edge): boolean => sideA.item.nameKey === sideB.item.nameKey;

/** Pairs the free lines whose words make them the same item, by a threshold that adapts to the two lists. */
export function pairByLikeness(a: PreparedList, b: PreparedList, pairing: Pairing): void {
  const certain = pairing.pairs.length;
  const shorter = Math.min(a.items.length, b.items.length);
  const edges = certain < shorter ? scoreCandidates(a, b, pairing) : [];
  if (edges.length === 0) return;
  hearFields(edges, a, b, pairing.pairs);
  const best = assign(edges);
  const sure = best.filter(({ score }) => score >= SAME_ITEM);
  const overlap = (certain + sure.length) / (shorter + OVERLAP_PRIOR);
  const exactness = (certain + sure.filter(hasSameName).length) / (certain + sure.length + 1);
  const threshold = SAME_ITEM - OVERLAP_EASING * overlap + EXACT_STRICTNESS * exactness;
  for (const edge of best) {
    if (edge.score >= threshold || (edge.score >= SAME_ITEM && hasSameName(edge)))
      pairing.take(edge.a, edge.b, edge.score);
  }
}
