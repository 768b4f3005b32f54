import type { DetailedList, Stored } from '../list/model.ts';
import { underJoinedNames } from '../similarity/corrections/joined-names.ts';
import { NamedLines } from '../similarity/corrections/named-lines.ts';
import { comparePrepared } from '../similarity/default-profile.ts';
import { type CompareOptions, type PairOptions, resolveOptions } from '../similarity/options.ts';
import { type PreparedList, prepareWith, readList } from '../similarity/prepare.ts';
import { termsOf } from '../similarity/search/terms.ts';
import { readSynonyms } from '../similarity/synonyms.ts';
import { communitiesOf, type Tie } from './communities.ts';
import { neighbourFinder } from './neighbours.ts';
import { findRedundant, isSafeToDelete, type Redundancy } from './redundancy.ts';

const NEIGHBOURS = 12;
// Full comparisons are what grouping costs, so a list that has its ties makes no more of them...
const ENOUGH_TIES = 6;
// ...but for these nearest few, among which a duplicate would be.
const ALWAYS_COMPARED = 2;
// A very long list is known well enough by its lowest hashes, which other lists sample alike.
const MOST_TERMS = 2000;
// A list takes a kilobyte or two a line once it is read for comparing.
const MOST_LISTS_AT_HAND = 1000;

/** The little that must be kept of each list to find its neighbours: its index terms. */
export type Sketch = Int32Array;

export interface Member {
  /** The list's place in the collection. */
  place: number;
  /** Set if another list has the same items, or all of these and more. */
  repeats?: Redundancy & { of: number };
}

/** Grouping in steps, so that its caller can read the lists a batch at a time. */
export interface Grouping {
  /** The other lists that `tieUp` may need for this one. */
  needs(place: number): number[];
  tieUp(place: number, listAt: (place: number) => DetailedList | undefined): void;
  /** Largest first, with each group's most central list first. A list like no other is a group of one. */
  finish(): Member[][];
}

export function sketcher(options: PairOptions): (list: DetailedList) => Sketch {
  const { synonyms: groups, corrections } = resolveOptions(options);
  const synonyms = readSynonyms(groups);
  return (list) => {
    const wordings = [list, ...underJoinedNames(new NamedLines(list), corrections)];
    const terms = new Set(wordings.flatMap((wording) => [...termsOf(readList(wording, synonyms)).keys()]));
    return Int32Array.from(terms).sort().slice(0, MOST_TERMS);
  };
}

/** A list is pointed out once, for what is most worth knowing. */
function worthOf(redundancy: Redundancy | undefined): number {
  const kinds = [undefined, 'sublist', 'doubtful', 'duplicate'];
  return kinds.indexOf(redundancy?.kind) + Number(isSafeToDelete(redundancy));
}

export function startGrouping(sketches: readonly Sketch[], chosen: CompareOptions = {}): Grouping {
  const options = resolveOptions(chosen);
  const synonyms = readSynonyms(options.synonyms);
  const findNeighbours = neighbourFinder(sketches);
  const members = sketches.map((_, place): Member => ({ place }));
  const tieCounts = sketches.map(() => 0);
  const ties: Tie[] = [];
  const judged = new Set<number>();
  const waiting = new Map<number, number[]>();
  // Lasts as long as the caller holds the list.
  const prepared = new WeakMap<DetailedList, PreparedList>();

  const pairKey = (a: number, b: number): number => Math.min(a, b) * sketches.length + Math.max(a, b);
  const isWanted = (place: number, other: number, nearness: number): boolean =>
    !judged.has(pairKey(place, other)) && (nearness < ALWAYS_COMPARED || (tieCounts[place] ?? 0) < ENOUGH_TIES);

  function prepare(list: DetailedList): PreparedList {
    const ready = prepared.get(list) ?? prepareWith(list, synonyms);
    prepared.set(list, ready);
    return ready;
  }

  /** `a` is the later of the two. */
  function judge(a: number, b: number, listA: DetailedList | undefined, listB: DetailedList | undefined): void {
    if (!listA || !listB) return;
    judged.add(pairKey(a, b));
    const comparison = comparePrepared(prepare(listA), prepare(listB), options);
    if (!comparison.similar) return;
    ties.push({ a, b, strength: comparison.score });
    for (const place of [a, b]) tieCounts[place] = (tieCounts[place] ?? 0) + 1;
    const found = findRedundant(listA, listB, comparison);
    const [member, of] = found?.list === 'a' ? [members[a], b] : [members[b], a];
    if (found && member && worthOf(found.redundancy) > worthOf(member.repeats))
      member.repeats = { ...found.redundancy, of };
  }

  return {
    needs(place) {
      const neighbours = findNeighbours(place, NEIGHBOURS);
      waiting.set(place, neighbours);
      return neighbours.filter((other, nearness) => isWanted(place, other, nearness));
    },
    tieUp(place, listAt) {
      for (const [nearness, other] of (waiting.get(place) ?? []).entries()) {
        const [later, earlier] = [Math.max(place, other), Math.min(place, other)];
        if (isWanted(place, other, nearness)) judge(later, earlier, listAt(later), listAt(earlier));
      }
      waiting.delete(place);
    },
    finish: () => communitiesOf(sketches.length, ties).map((group) => group.flatMap((place) => members[place] ?? [])),
  };
}

/** Clusters lists by similarity, without comparing all pairs. Every id is in exactly one group; largest group first. */
export function groupLists(
  lists: readonly Stored[],
  options: PairOptions & Pick<CompareOptions, 'threshold'> = {},
): string[][] {
  const grouping = startGrouping(lists.map(sketcher(options)), options);
  // Copies, so that what was read of them can be let go.
  const atHand = new Map<number, DetailedList | undefined>();
  for (const place of lists.keys()) {
    if (atHand.size > MOST_LISTS_AT_HAND) atHand.clear();
    for (const at of [place, ...grouping.needs(place)])
      if (!atHand.has(at)) atHand.set(at, lists[at] && { ...lists[at] });
    grouping.tieUp(place, (at) => atHand.get(at));
  }
  return grouping.finish().map((group) => group.map(({ place }) => lists[place]?.id ?? ''));
}
