/** Two lines, by their positions in the first and second list, and how alike they are from 0 to 1. */
export interface Pair {
  a: number;
  b: number;
  score: number;
  /** Set on a pair that is more likely right than wrong, but that the user should confirm. */
  doubtful?: true;
}

/** What the first list is to the second. */
export type Relation = 'same' | 'contains' | 'containedIn' | 'overlaps' | 'sameTopic' | 'unrelated';

export interface Comparison {
  /** From 0 to 1. */
  score: number;
  /** EP: page titles, links and paragraphs. Null when the lists have none of these in common to compare. */
  pageScore: number | null;
  /** SL: list titles and paired lines. */
  listScore: number;
  titleScore: number;
  /** In the default profile, only lines that are the same item, in the first list's order. */
  pairs: Pair[];
  /** Whether the score reaches the threshold. */
  similar: boolean;
  relation: Relation;
  /** What the page, the list titles and the lines each add to `score`. */
  parts: { page: number; title: number; lines: number };
}

/** The terms of the WebListSim formula, as a profile measured them. */
export interface Measures {
  pageScore: number | null;
  titleScore: number;
  /** The share of SL that the titles decide; the lines decide the rest. */
  titleShare: number;
  lineScore: number;
}

export type Scores = Pick<Comparison, 'score' | 'pageScore' | 'listScore' | 'titleScore' | 'parts'>;

/** score = pageWeight · EP + (1 − pageWeight) · SL, or SL alone when there is no EP. */
export function webListSim({ pageScore, titleScore, titleShare, lineScore }: Measures, pageWeight: number): Scores {
  const listWeight = pageScore === null ? 1 : 1 - pageWeight;
  const [title, lines] = [titleShare * titleScore, (1 - titleShare) * lineScore];
  const parts = { page: pageWeight * (pageScore ?? 0), title: listWeight * title, lines: listWeight * lines };
  const score = snapToOne(parts.page + parts.title + parts.lines);
  return { score, pageScore, listScore: snapToOne(title + lines), titleScore, parts };
}

/** Shares that add up to 1 on paper can miss it by a rounding error. */
function snapToOne(score: number): number {
  return score > 1 - 1e-12 ? 1 : score;
}

// A list that has nine in ten of another's items holds it, give or take a line that was misread.
const CONTAINED_SHARE = 0.9;

/** How two lists that are known to be related share their items. A doubtful pair never makes them the same. */
export function relationOf(pairs: readonly Pair[], linesInA: number, linesInB: number): Relation {
  const shared = pairs.length;
  if (shared === linesInA && shared === linesInB) return pairs.some(({ doubtful }) => doubtful) ? 'overlaps' : 'same';
  if (shared === 0) return 'sameTopic';
  const [shorter, longer] = [Math.min(linesInA, linesInB), Math.max(linesInA, linesInB)];
  const isHeld = shared >= CONTAINED_SHARE * shorter && longer - shared > 2 * (shorter - shared);
  if (!isHeld) return 'overlaps';
  return linesInA > linesInB ? 'contains' : 'containedIn';
}
