import type { Progress } from '../../list/progress.ts';
import { groupBy, sum } from '../../text/tally.ts';
import type { Pair } from '../comparison.ts';
import type { LineProfile } from '../lines/profile.ts';
import { cover, type Need } from './cover.ts';
import { type Candidates, candidatesFor, KEY_LIKENESS } from './item-candidates.ts';
import type { Query } from './search.ts';
import { joinsTerm, lineTerms, type PostingsOf, spellingTerms } from './terms.ts';

export interface ItemsWanted {
  /** The search for a line stops at this many hits, or at three for a common item. `Infinity` finds them all. */
  enough: number;
  /** Pairs no more lists than `enough` calls for, even where a few more would make a count exact. */
  isHurried?: boolean;
  /** The lines to look for, counted from 0; all unless told. The whole list is paired either way. */
  lines?: readonly number[];
  /** Lists that do not count, such as the query's own saved copy. */
  skippedSlots?: readonly number[];
  /** From each later line about an item to its first. A list pairs with only one of them, and counts for all. */
  repeats?: ReadonlyMap<number, number>;
}

/** A line of a saved list, counted from 0, that the verdict pairs with the query's. */
export interface ItemHit<List> {
  slot: number;
  list: List;
  line: number;
  doubtful?: true;
}

export interface ItemFinds<List> {
  /** Sure ones first. At least `enough` if there are as many, and often more. */
  hits: ItemHit<List>[];
  /** How many lists have the item: the hits, and those that were not paired but seem to have a name that was. */
  count: number;
  /** Every list that might have the item was paired, so `count` is no estimate and `hits` are all. */
  isExact: boolean;
}

interface Sought<List> {
  candidates: Candidates[];
  enough: number;
  hits: Map<number, ItemHit<List>>;
}

// One hit says little of an item that many lists have, and with so many to choose from a few cost little more.
const LISTS_OF_COMMON_ITEM = 50;
const FIRST_FEW = 3;
// Few enough to hold in memory and to cancel between, many enough that round trips do not count.
const MOST_LISTS_IN_ROUND = 256;
const MOST_NEEDS_IN_ROUND = 2000;
// The verdict weighs the lists as well as the names, so where every hit is wanted a name is tried in several lists.
const MOST_TRIES_FOR_NAME = 8;
// One list may have passed by another of its lines.
const MIN_PASSES_FOR_COUNT = 2;
// As many as a search for the closest lists loads. Up to here any candidate is paired, so small counts are exact.
const LISTS_PAIRED_ANYWAY = 24;

const joinsTerms = ({ prepared }: Query): number[] => [joinsTerm(), joinsTerm(prepared.named.list.link)];

/** Each wanted item, by its first line, in every wording of the query. */
function wordingsByLine({ wordings }: Query, { lines, repeats }: ItemsWanted): Map<number, LineProfile[]> {
  const firstOf = (line: number): number => repeats?.get(line) ?? line;
  const wanted = lines && new Set(lines.map(firstOf));
  const items = wordings.flatMap(({ items }) => items).filter(({ place }) => wanted?.has(firstOf(place)) !== false);
  const byLine = groupBy(items, ({ place }) => firstOf(place));
  for (const [line, own] of byLine) byLine.set(line, [...new Map(own.map((item) => [item.wording, item])).values()]);
  return byLine;
}

/** The terms whose postings an `ItemSearch` will ask for. */
export function itemTerms(query: Query, wanted: ItemsWanted): Set<number> {
  const items = [...wordingsByLine(query, wanted).values()].flat();
  return new Set([...joinsTerms(query), ...items.flatMap(lineTerms), ...items.flatMap(spellingTerms)]);
}

/** Chooses the lists to pair with the query, round by round, until each line has enough hits or no candidate left. */
export class ItemSearch<List> {
  /** By line. The lines about one item share an entry. */
  readonly #byLine: (Sought<List> | undefined)[];
  readonly #sought: Sought<List>[];
  readonly #tries: number;
  readonly #pairedAnyway: number;
  readonly #skipped: ReadonlySet<number>;
  readonly #isAsked: Uint8Array;
  /** Their own corrections join some line of theirs to one of the query's, whatever its name. */
  readonly #joined: number[];
  #asked = 0;
  #round = 0;

  /** Slots are below `slots`. */
  constructor(query: Query, postingsOf: PostingsOf, slots: number, wanted: ItemsWanted) {
    this.#tries = Math.min(wanted.enough, MOST_TRIES_FOR_NAME);
    this.#pairedAnyway = wanted.isHurried ? 0 : LISTS_PAIRED_ANYWAY;
    this.#skipped = new Set(wanted.skippedSlots);
    this.#isAsked = new Uint8Array(slots);
    for (const slot of this.#skipped) this.#isAsked[slot] = 1;
    this.#joined = joinsTerms(query).flatMap((term) => postingsOf(term).filter((_, at) => at % 2 === 0));
    const sought = new Map<number, Sought<List>>();
    for (const [line, wordings] of wordingsByLine(query, wanted)) {
      const candidates = candidatesFor(wordings, postingsOf);
      const isCommon = candidates[0]?.likeness === KEY_LIKENESS && candidates[0].slots.length >= LISTS_OF_COMMON_ITEM;
      const enough = isCommon ? Math.max(wanted.enough, FIRST_FEW) : wanted.enough;
      sought.set(line, { candidates, enough, hits: new Map() });
    }
    this.#sought = [...sought.values()];
    this.#byLine = query.prepared.lines.map((_, line) => sought.get(wanted.repeats?.get(line) ?? line));
  }

  #unasked(slots: readonly number[]): number[] {
    return slots.filter((slot) => !this.#isAsked[slot]);
  }

  /** How many of the candidates have been paired, how many of those had the item, and how many surely. */
  #outcomes({ slots }: Candidates, { hits }: Sought<List>): { paired: number; passed: number; sure: number } {
    const paired = slots.filter((slot) => this.#isAsked[slot] && !this.#skipped.has(slot));
    const passed = paired.flatMap((slot) => hits.get(slot) ?? []);
    return { paired: paired.length, passed: passed.length, sure: passed.filter(({ doubtful }) => !doubtful).length };
  }

  /** The candidates that are left to pair. The line's very name is never given up; another is, after its `tries`. */
  #open(sought: Sought<List>): (Candidates & { tries: number })[] {
    return sought.candidates.flatMap((name) => {
      const { paired, passed } = this.#outcomes(name, sought);
      const tries = name.likeness === KEY_LIKENESS || passed > 0 ? Infinity : this.#tries - paired;
      const slots = tries > 0 ? this.#unasked(name.slots) : [];
      return slots.length > 0 ? { ...name, slots, tries } : [];
    });
  }

  #needsOf(sought: Sought<List>): Need[] {
    const lacking = sought.enough - sought.hits.size;
    const open = lacking > 0 ? this.#open(sought) : [];
    const named = open.filter(({ likeness }) => likeness === KEY_LIKENESS);
    // A line that its first candidates failed asks for ever more of them, so that rounds stay few.
    const count = lacking * 4 ** Math.max(0, this.#round - 1);
    if (named.length > 0) return named.slice(0, count).map(({ slots }) => ({ slots, count }));
    return open.map(({ slots, tries }) => ({ slots, count: Math.min(count, tries) }));
  }

  #spareSlots(): number[] {
    const spare = this.#pairedAnyway - this.#asked;
    if (spare <= 0) return [];
    const left = this.#sought.flatMap(({ candidates }) => candidates.flatMap(({ slots }) => this.#unasked(slots)));
    const byWishes = [...groupBy(left, (slot) => slot)].sort((x, y) => y[1].length - x[1].length || y[0] - x[0]);
    return byWishes.slice(0, spare).map(([slot]) => slot);
  }

  #choose(): number[] {
    const joined = [...new Set(this.#unasked(this.#joined))];
    if (joined.length > 0) return joined.slice(0, MOST_LISTS_IN_ROUND);
    const needs: Need[] = [];
    for (const sought of this.#sought) if (needs.length < MOST_NEEDS_IN_ROUND) needs.push(...this.#needsOf(sought));
    this.#round++;
    return needs.length > 0 ? cover(needs, this.#isAsked.length, MOST_LISTS_IN_ROUND) : this.#spareSlots();
  }

  /** The lists to load and `add` next; none when the search is over. */
  nextSlots(): number[] {
    const chosen = this.#choose();
    for (const slot of chosen) this.#isAsked[slot] = 1;
    this.#asked += chosen.length;
    return chosen;
  }

  add(slot: number, list: List, pairs: readonly Pair[]): void {
    for (const { a, b, doubtful } of pairs) {
      const hits = this.#byLine[a]?.hits;
      if (!doubtful || !hits?.has(slot)) hits?.set(slot, { slot, list, line: b, ...(doubtful && { doubtful }) });
    }
  }

  /** In items that need no more lists. */
  progress(): Progress {
    return { done: this.#sought.filter((each) => this.#needsOf(each).length === 0).length, total: this.#sought.length };
  }

  #findsOf(sought: Sought<List>): ItemFinds<List> {
    const hits = [...sought.hits.values()].sort((x, y) => Number(x.doubtful ?? false) - Number(y.doubtful ?? false));
    // Each list that was not paired counts as much as those with its name turned out to.
    const chances = new Map<number, number>();
    for (const name of sought.candidates.toReversed()) {
      const { paired, sure } = this.#outcomes(name, sought);
      const isKey = name.likeness === KEY_LIKENESS;
      if (!isKey && sure < MIN_PASSES_FOR_COUNT) continue;
      for (const slot of this.#unasked(name.slots)) chances.set(slot, paired > 0 ? sure / paired : 1);
    }
    const count = hits.length + Math.round(sum([...chances.values()], Number));
    return { hits, count, isExact: this.#open(sought).length === 0 };
  }

  /** One for each line of the query. A line that was not wanted has no hits, and is not exact. */
  finds(): ItemFinds<List>[] {
    return this.#byLine.map((sought) => (sought ? this.#findsOf(sought) : { hits: [], count: 0, isExact: false }));
  }
}
