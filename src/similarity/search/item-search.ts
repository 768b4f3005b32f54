import type { Progress } from '../../list/progress.ts';
import type { Pair } from '../comparison.ts';
import type { LineProfile } from '../lines/profile.ts';
import { KEY_FOUND, LineProbe, lineTerms, type PostingsOf } from './line-probe.ts';
import type { Query } from './search.ts';

export interface ItemsWanted {
  /** The search for a line stops at this many hits. `Infinity` finds them all. */
  enough: number;
  /** The lines to look for, counted from 0; all unless told. The whole list is paired either way. */
  lines?: readonly number[];
  /** Lists that do not count, such as the query's own saved copy. */
  skippedSlots?: readonly number[];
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
  /** How many lists have the item: the hits, and the lists that were not paired but have its very name. */
  count: number;
  /** Every list that might have the item was paired, so `count` is no estimate and `hits` are all. */
  isExact: boolean;
}

interface Sought<List> {
  /** The lists that may have the item, likeliest first. The first `named` have one of its key terms. */
  slots: number[];
  named: number;
  /** Those before this have been asked for. */
  next: number;
  hits: ItemHit<List>[];
}

const MIN_SHARE_FOUND = 0.45;
// Few enough to hold in memory and to cancel between, many enough that round trips do not count.
const MOST_LISTS_IN_ROUND = 256;

/** Each wanted line in every wording of the query. */
function wordingsByLine({ wordings }: Query, { lines }: ItemsWanted): Map<number, LineProfile[]> {
  const wanted = lines && new Set(lines);
  const byLine = new Map<number, LineProfile[]>();
  for (const item of wordings.flatMap(({ items }) => items)) {
    if (wanted?.has(item.place) !== false && !byLine.get(item.place)?.push(item)) byLine.set(item.place, [item]);
  }
  return byLine;
}

/** The terms whose postings an `ItemSearch` will ask for. */
export function itemTerms(query: Query, wanted: ItemsWanted): Set<number> {
  return new Set([...wordingsByLine(query, wanted).values()].flat().flatMap(lineTerms));
}

/** Chooses the lists to pair with the query, round by round, until each line has enough hits or no candidate left. */
export class ItemSearch<List> {
  readonly #sought = new Map<number, Sought<List>>();
  readonly #asked: Uint8Array;
  readonly #enough: number;
  readonly #length: number;
  #round = 0;

  constructor(query: Query, postingsOf: PostingsOf, slots: number, wanted: ItemsWanted) {
    this.#enough = wanted.enough;
    this.#length = query.prepared.lines.length;
    this.#asked = new Uint8Array(slots);
    for (const slot of wanted.skippedSlots ?? []) this.#asked[slot] = 1;
    const probe = new LineProbe(postingsOf, slots);
    for (const [line, items] of wordingsByLine(query, wanted)) {
      const shares = new Map<number, number>();
      for (const item of items) {
        probe.visit(item, MIN_SHARE_FOUND, (slot, share) => shares.set(slot, Math.max(share, shares.get(slot) ?? 0)));
      }
      const ranked = [...shares].sort((x, y) => y[1] - x[1] || y[0] - x[0]);
      const named = ranked.filter(([, share]) => share >= KEY_FOUND).length;
      this.#sought.set(line, { slots: ranked.map(([slot]) => slot), named, next: 0, hits: [] });
    }
  }

  /** The lists to load and `add` next; none when the search is over. */
  nextSlots(): number[] {
    const chosen: number[] = [];
    // A line that its first candidates failed asks for ever more of them, so that rounds stay few.
    const eagerness = 2 ** this.#round++;
    for (const sought of this.#sought.values()) {
      let wanted = (this.#enough - sought.hits.length) * eagerness;
      while (wanted > 0 && sought.next < sought.slots.length && chosen.length < MOST_LISTS_IN_ROUND) {
        const slot = sought.slots[sought.next++] as number;
        if (this.#asked[slot]) continue;
        this.#asked[slot] = 1;
        chosen.push(slot);
        wanted--;
      }
    }
    return chosen;
  }

  add(slot: number, list: List, pairs: readonly Pair[]): void {
    for (const { a, b, doubtful } of pairs) {
      this.#sought.get(a)?.hits.push({ slot, list, line: b, ...(doubtful && { doubtful }) });
    }
  }

  progress(): Progress {
    const open = [...this.#sought.values()].filter(({ hits }) => hits.length < this.#enough);
    const total = open.reduce((sum, { slots }) => sum + slots.length, 0);
    return { done: open.reduce((sum, { next }) => sum + next, 0), total };
  }

  /** One for each line of the query. A line that was not wanted has no hits, and is not exact. */
  finds(): ItemFinds<List>[] {
    return Array.from({ length: this.#length }, (_, line) => {
      const sought = this.#sought.get(line);
      if (!sought) return { hits: [], count: 0, isExact: false };
      const { slots, named, hits } = sought;
      const isOpen = (slot: number): boolean => !this.#asked[slot];
      hits.sort((x, y) => Number(x.doubtful ?? false) - Number(y.doubtful ?? false));
      return { hits, count: hits.length + slots.slice(0, named).filter(isOpen).length, isExact: !slots.some(isOpen) };
    });
  }
}
