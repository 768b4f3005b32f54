import { ROLES } from '../../items/word-roles.ts';
import { sum } from '../../text/tally.ts';
import type { Pair } from '../comparison.ts';
import type { PreparedList } from '../prepare.ts';
import { assign } from './assign.ts';
import type { Edge } from './edges.ts';
import { detailsAgreement, hasSameName } from './features.ts';

/** What two lists' surest pairs show of how they write one item. */
export interface Overlap {
  /** The share of the shorter list that those pairs are. */
  share: number;
  /** The share of them whose names are written alike. */
  exactness: number;
  /** How far their fields beside the name agree. */
  details: number;
  /** The usual cosine of their trigrams. */
  cosine: number;
  giveAmounts: boolean;
}

const SURE = 0.72;
// Two shared lines of three say less than twenty of thirty.
const OVERLAP_PRIOR = 4;
const COSINE_PRIOR = 0.5;

/** `edges` come likest first. Each mean counts one more pair than there is, so that one pair alone proves little. */
export function overlapOf(a: PreparedList, b: PreparedList, certain: Pair[], edges: Edge[]): Overlap {
  const sure = assign(edges.filter(({ likeness }) => likeness >= SURE));
  const shared = certain.length + sure.length;
  const worded = certain.filter((pair) => a.items[pair.a]?.wording === b.items[pair.b]?.wording);
  const alike = worded.filter((pair) => a.items[pair.a]?.terms.some(({ role }) => role === ROLES.detail)).length;
  const agreements = sure.flatMap((edge) => detailsAgreement(edge) ?? []);
  return {
    share: shared / (Math.min(a.items.length, b.items.length) + OVERLAP_PRIOR),
    exactness:
      (certain.filter((pair) => a.items[pair.a]?.nameKey === b.items[pair.b]?.nameKey).length +
        sure.filter(hasSameName).length) /
      (shared + 1),
    details: Math.max(alike / (alike + 1), (alike + sum(agreements, Number)) / (alike + agreements.length + 1)),
    cosine: (worded.length + sum(sure, ({ cosine }) => cosine) + COSINE_PRIOR) / (worded.length + sure.length + 1),
    giveAmounts: a.habits.givesAmounts || b.habits.givesAmounts,
  };
}
