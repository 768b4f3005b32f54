import type { DetailedList, Stored } from '../list/model.ts';
import { comparerFor } from '../similarity/compare.ts';
import { type Relation, relationOf } from '../similarity/comparison.ts';
import type { CompareOptions } from '../similarity/options.ts';
import { NO_SYNONYMS, readList } from '../similarity/prepare.ts';
import { termsOf } from '../similarity/search/terms.ts';
import { communitiesOf, type Tie } from './communities.ts';
import { neighbourFinder } from './neighbours.ts';

const NEIGHBOURS = 12;
// Full comparisons are what grouping costs, so a list that has its ties makes no more of them.
const ENOUGH_TIES = 6;
// Two lists with this many names in common, and this share of the shorter, are similar without a full comparison.
const SURE = { names: 4, share: 0.5 };
// A very long list is known well enough by its lowest hashes, which other lists sample alike.
const MOST_TERMS = 2000;

/** The little that must be kept of each list to group a collection. */
export interface Sketch {
  terms: Int32Array;
  names: Int32Array;
}

export interface Member {
  /** The list's place in the collection. */
  place: number;
  /** Set if another list has the same items, or all of these and more. */
  repeats?: { kind: 'duplicate' | 'sublist'; of: number };
}

/** Grouping in steps, so that its caller can read the lists a batch at a time. */
export interface Grouping {
  /** The other lists that `tieUp` may need for this one. */
  needs(place: number): number[];
  tieUp(place: number, listAt: (place: number) => DetailedList | undefined): void;
  /** Largest first, with each group's most central list first. A list like no other is a group of one. */
  finish(): Member[][];
}

type Verdict = Pick<Tie, 'strength'> & { relation: Relation };

export function sketchOf(list: DetailedList): Sketch {
  const read = readList(list, NO_SYNONYMS);
  const terms = Int32Array.from(termsOf(read).keys()).sort().slice(0, MOST_TERMS);
  return { terms, names: Int32Array.from(read.items, ({ nameKey }) => nameKey).sort() };
}

function sureVerdict(a: Int32Array, b: Int32Array): Verdict | undefined {
  let [shared, distinct] = [0, 0];
  for (let [x, y] = [0, 0]; x < a.length && y < b.length; ) {
    const gap = (a[x] ?? 0) - (b[y] ?? 0);
    if (gap === 0) shared++;
    if (gap === 0 && a[x] !== a[x - 1]) distinct++;
    if (gap <= 0) x++;
    if (gap >= 0) y++;
  }
  const strength = shared / Math.min(a.length, b.length);
  const isSure = distinct >= SURE.names && strength >= SURE.share;
  return isSure ? { strength, relation: relationOf(shared, a.length, b.length) } : undefined;
}

export function startGrouping(sketches: readonly Sketch[], options: CompareOptions = {}): Grouping {
  const findNeighbours = neighbourFinder(sketches.map(({ terms }) => terms));
  const namesAt = (place: number): Int32Array => sketches[place]?.names ?? new Int32Array();
  const members = sketches.map((_, place): Member => ({ place }));
  const tieCounts = sketches.map(() => 0);
  const ties: Tie[] = [];
  const judged = new Set<number>();
  const doubtful = new Map<number, number[]>();

  const pairKey = (a: number, b: number): number => Math.min(a, b) * sketches.length + Math.max(a, b);
  const wantsTies = (place: number): boolean => (tieCounts[place] ?? 0) < ENOUGH_TIES;

  function tie(a: number, b: number, { strength, relation }: Verdict): void {
    ties.push({ a, b, strength });
    for (const place of [a, b]) tieCounts[place] = (tieCounts[place] ?? 0) + 1;
    if (relation !== 'same' && relation !== 'contains' && relation !== 'containedIn') return;
    // Of two duplicates the later one is pointed out, so that one of them always stands.
    const [lesser, of] = (relation === 'same' ? a > b : relation === 'containedIn') ? [a, b] : [b, a];
    const member = members[lesser];
    if (member && member.repeats?.kind !== 'duplicate')
      member.repeats = { kind: relation === 'same' ? 'duplicate' : 'sublist', of };
  }

  return {
    needs(place) {
      const open: number[] = [];
      for (const other of findNeighbours(place, NEIGHBOURS).filter((each) => !judged.has(pairKey(place, each)))) {
        const verdict = sureVerdict(namesAt(place), namesAt(other));
        if (!verdict) open.push(other);
        else {
          judged.add(pairKey(place, other));
          tie(place, other, verdict);
        }
      }
      doubtful.set(place, wantsTies(place) ? open : []);
      return doubtful.get(place) ?? [];
    },
    tieUp(place, listAt) {
      const [list, others = []] = [listAt(place), doubtful.get(place)];
      doubtful.delete(place);
      if (!list || others.length === 0) return;
      const compareWith = comparerFor(list, options);
      for (const other of others) {
        const otherList = listAt(other);
        if (!otherList || !wantsTies(place) || judged.has(pairKey(place, other))) continue;
        judged.add(pairKey(place, other));
        const { similar, score, relation } = compareWith(otherList);
        if (similar) tie(place, other, { strength: score, relation });
      }
    },
    finish: () => communitiesOf(sketches.length, ties).map((group) => group.flatMap((place) => members[place] ?? [])),
  };
}

/** Clusters lists by similarity, without comparing all pairs. Every id is in exactly one group; largest group first. */
export function groupLists(
  lists: readonly Stored[],
  options: Pick<CompareOptions, 'synonyms' | 'threshold'> = {},
): string[][] {
  const grouping = startGrouping(lists.map(sketchOf), options);
  for (const place of lists.keys()) {
    grouping.needs(place);
    grouping.tieUp(place, (at) => lists[at]);
  }
  return grouping.finish().map((group) => group.map(({ place }) => lists[place]?.id ?? ''));
}
