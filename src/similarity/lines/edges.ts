import { groupBy } from '../../text/tally.ts';
import type { PreparedList } from '../prepare.ts';
import { align, type Side } from './align.ts';
import { candidatePairs, listClues } from './candidates.ts';
import { areOtherWorks, type Pairing } from './certain-pairs.ts';
import { coverage } from './coverage.ts';
import type { LineProfile } from './profile.ts';
import { areNeighbours } from './series.ts';
import { trigramCosine } from './trigrams.ts';
import { countWords, type End } from './word-counts.ts';

/** Two lines that may be one item. */
export interface Edge {
  a: number;
  b: number;
  /** The line that the other has more of, and the one that says more. */
  plainer: End;
  fuller: End;
  /** Of the whole lines' trigrams. */
  cosine: number;
  /** 1 for a model's code that only these two have, less where one has it with more letters. */
  sharedCode: number;
  /** A first estimate, by which lines are rivals and the lists' surest pairs are known. */
  likeness: number;
  /** The likeness of either line's best other partner. */
  rival: number;
}

// One line may simply say more than the other, so what the fuller line has left over counts for less.
const FULLER_LINE_POWER = 0.4;
const LONGER_CODE = 0.6;
// What is left of the likeness of a work and its sequel.
const NEIGHBOURS = 0.55;
// Below this, hardly a labelled pair is one item, so the features are spared.
const HOPELESS = 0.2;
// Partners this close in likeness suit a line as well.
const AS_GOOD = 0.03;

/** Shops add letters to a maker's code for the range or the colour. */
const isLongerCode = (long: string, short: string): boolean =>
  long.includes(short) && !/\d/.test(long.replace(short, ''));

function sharedCodeOf(x: LineProfile, y: LineProfile, a: PreparedList, b: PreparedList): number {
  let shared = 0;
  for (const code of x.codes) {
    for (const other of y.codes) {
      if (a.repeatedCodes.has(code) || b.repeatedCodes.has(other)) continue;
      if (code === other) return 1;
      if (isLongerCode(code, other) || isLongerCode(other, code)) shared = LONGER_CODE;
    }
  }
  return shared;
}

/** A first estimate of a pair, cheap enough for every candidate. */
interface Lead extends Pick<Edge, 'a' | 'b' | 'sharedCode' | 'likeness'> {
  sides: [Side, Side];
  isFirstPlainer: boolean;
  names: number;
}

function leadOf(a: PreparedList, b: PreparedList, lineA: number, lineB: number): Lead | undefined {
  const [x, y] = [a.items[lineA], b.items[lineB]];
  if (!x || !y || areOtherWorks(x, y)) return undefined;
  const sides = align(x, y);
  const [inA, inB] = [coverage(sides[0]), coverage(sides[1])];
  const covered = Math.max(inA, inB) * Math.min(inA, inB) ** FULLER_LINE_POWER;
  const byWords = covered >= HOPELESS && areNeighbours(...sides) ? covered * NEIGHBOURS : covered;
  const sharedCode = sharedCodeOf(x, y, a, b);
  const likeness = byWords + ((1 - byWords) * sharedCode) / 2;
  return { a: lineA, b: lineB, sides, isFirstPlainer: inA >= inB, sharedCode, likeness, names: x.nameKey + y.nameKey };
}

/** Each line's leads, likest first. */
type LeadsByLine = Record<'a' | 'b', Map<number, Lead[]>>;

/** A partner that suits another line better is no rival, nor is the twin of an item that its list has twice. */
function rivalOf(lead: Lead, own: 'a' | 'b', theirs: 'a' | 'b', byLine: LeadsByLine): number {
  const isRival = (other: Lead): boolean =>
    other.names !== lead.names && other.likeness + AS_GOOD >= (byLine[theirs].get(other[theirs])?.[0]?.likeness ?? 0);
  return byLine[own].get(lead[own])?.find(isRival)?.likeness ?? 0;
}

/** The pairs of free lines that are worth scoring, likest first. */
export function edgesOf(a: PreparedList, b: PreparedList, { takenA, takenB, isAllowed }: Pairing): Edge[] {
  const [cluesA, cluesB] = [a.clues ?? listClues(a.items, takenA), b.clues ?? listClues(b.items, takenB)];
  const leads: Lead[] = [];
  for (const candidate of candidatePairs(cluesA, cluesB, takenA, takenB)) {
    const lead = isAllowed(candidate.a, candidate.b) && leadOf(a, b, candidate.a, candidate.b);
    if (lead) leads.push(lead);
  }
  leads.sort((x, y) => y.likeness - x.likeness);
  const byLine = { a: groupBy(leads, (lead) => lead.a), b: groupBy(leads, (lead) => lead.b) };
  return leads
    .filter(({ likeness }) => likeness >= HOPELESS)
    .map((lead) => {
      const { sides, sharedCode, likeness } = lead;
      const [x, y] = [countWords(sides[0], b.habits), countWords(sides[1], a.habits)];
      const [plainer, fuller] = lead.isFirstPlainer ? [x, y] : [y, x];
      const rival = Math.max(rivalOf(lead, 'a', 'b', byLine), rivalOf(lead, 'b', 'a', byLine));
      return {
        a: lead.a,
        b: lead.b,
        plainer,
        fuller,
        cosine: trigramCosine(x.item, y.item),
        sharedCode,
        likeness,
        rival,
      };
    });
}
