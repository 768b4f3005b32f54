import { ROLES } from '../../items/word-roles.ts';
import type { Side } from './align.ts';

/** For each field of a list, how far the other list repeats it for the same item, from 0 to 1. */
export type FieldTrust = ReadonlyMap<number, number>;

// Some lines that disagree are other items of the same name, so they count for less than those that agree.
const DISAGREEMENT = 0.4;
const TRUST_PRIOR = 0.5;
// A field of template words agrees on any two lines.
const MIN_FIELD_RARITY = 0.3;

/** For each field of words beside the name, the share of it that the other line has. */
function agreements({ item, found }: Side): Map<number, number> {
  const sums = new Map<number, { has: number; all: number }>();
  item.terms.forEach(({ field, rarity, role }, place) => {
    if (role !== ROLES.detail) return;
    const { has, all } = sums.get(field) ?? { has: 0, all: 0 };
    sums.set(field, { has: has + rarity * (found[place] ?? 0), all: all + rarity });
  });
  const shares = new Map<number, number>();
  for (const [field, { has, all }] of sums) if (all >= MIN_FIELD_RARITY) shares.set(field, has / all);
  return shares;
}

/** Learns from one list's lines in likely pairs whether, say, both lists give each song's artist. */
export function learnTrust(sides: readonly Side[]): FieldTrust {
  const tallies = new Map<number, { agreed: number; lines: number }>();
  for (const side of sides) {
    for (const [field, share] of agreements(side)) {
      const { agreed, lines } = tallies.get(field) ?? { agreed: 0, lines: 0 };
      tallies.set(field, { agreed: agreed + share, lines: lines + 1 });
    }
  }
  const trust = new Map<number, number>();
  for (const [field, { agreed, lines }] of tallies) {
    if (agreed > 0) trust.set(field, agreed / (agreed + DISAGREEMENT * (lines - agreed) + TRUST_PRIOR));
  }
  return trust;
}

/** How strongly the line's trusted fields speak for the pair (up to 1) or against it (down to -1). */
export function testimony(side: Side, trust: FieldTrust): number {
  let expected = 0;
  let met = 0;
  for (const [field, share] of agreements(side)) {
    const weight = trust.get(field) ?? 0;
    expected = Math.max(expected, weight);
    met = Math.max(met, weight * share);
  }
  return 2 * met - expected;
}
