import { hashText } from '../similarity/text/hash.ts';
import { familiesOf, pageKey } from './addresses.ts';
import type { CrawlState } from './state.ts';

// Several times what a crawl can visit in an hour, and about 200 kB of stored state.
export const MAX_WAITING = 2000;
const MAX_GROUPS_OF_LINK = 4;
export const F = {
  context: 1,
  family: 1,
  siblings: 1,
  support: 0.3,
  PRIOR: 0.15,
  FK: 1,
  GK: 2,
  GPRIOR: 0.1,
  EX: 1,
  KEPT: 0.5,
};
/** In place of a pattern, for an address that no page linked to. */
export const SEED = -1;

export interface Waiting {
  url: string;
  /** The best likeness to the terms of any link to it, from 0 to 1. */
  context: number;
  /** How relevant the best page that links to it is, from 0 to 1. */
  support: number;
  /** The pattern of the page on which it was first found. */
  from: number;
  /** The lists of links that it stands in. */
  groups: number[];
}

export interface Entry extends Waiting {
  key: number;
  host: string;
  families: number[];
}

type Tallies = Map<number, { kept: number; seen: number }>;

const readTallies = (rows: CrawlState['groups']): Tallies =>
  new Map(rows.map(([key, kept, seen]) => [key, { kept, seen }]));
const writeTallies = (tallies: Tallies): CrawlState['groups'] =>
  [...tallies].map(([key, { kept, seen }]) => [key, kept, seen]);
// Rounded on the way in, so that the stored state is short and still exact.
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

function count(tallies: Tallies, key: number, isKept: boolean): void {
  const { kept = 0, seen = 0 } = tallies.get(key) ?? {};
  tallies.set(key, { kept: kept + Number(isKept), seen: seen + 1 });
}

/** The addresses waiting to be visited, and what the visits so far say about each. */
export class Frontier {
  private readonly entries = new Map<number, Entry>();
  private readonly families: Tallies;
  private readonly groups: Tallies;

  constructor({ frontier, families, groups }: Pick<CrawlState, 'frontier' | 'families' | 'groups'>) {
    this.families = readTallies(families);
    this.groups = readTallies(groups);
    for (const [url, context, support, from, groups] of frontier) this.add({ url, context, support, from, groups });
  }

  /** An address that is waiting already keeps the best of what is known about it. */
  add(link: Waiting, key: number = pageKey(link.url)): void {
    const entry = this.entries.get(key) ?? {
      ...link,
      key,
      host: new URL(link.url).hostname,
      families: familiesOf(link.url).map(hashText),
    };
    entry.context = rounded(Math.max(entry.context, link.context));
    entry.support = rounded(Math.max(entry.support, link.support));
    entry.groups = [...new Set([...entry.groups, ...link.groups])]
      .sort((a, b) => this.groupRate(b) - this.groupRate(a))
      .slice(0, MAX_GROUPS_OF_LINK);
    this.entries.set(key, entry);
  }

  remove(key: number): void {
    this.entries.delete(key);
  }

  /** Best first, and in the order of finding among equals. */
  ranked(): { entry: Entry; priority: number }[] {
    return [...this.entries.values()]
      .map((entry) => ({ entry, priority: this.priorityOf(entry) }))
      .sort((a, b) => b.priority - a.priority);
  }

  /** Forgets the least promising addresses past the limit. Seeds always stay. */
  trim(): void {
    if (this.entries.size <= MAX_WAITING) return;
    for (const { entry } of this.ranked().slice(MAX_WAITING)) if (entry.from !== SEED) this.remove(entry.key);
  }

  /** Lets a page's outcome speak for the other links of the lists that it stands in. */
  noteSiblings(groups: readonly number[], isKept: boolean): void {
    for (const group of groups) count(this.groups, group, isKept);
  }

  /**
   * Lets a page's outcome speak for addresses like its own. It counts in its new families and in the narrowest known
   * one only, so that a wide family's rate is that of trying something new in it, however rich one branch has been.
   */
  noteFamily(url: string, isKept: boolean): void {
    const families = familiesOf(url).map(hashText);
    const narrowestKnown = families.findLastIndex((family) => this.families.has(family));
    for (const family of families.slice(Math.max(0, narrowestKnown))) count(this.families, family, isKept);
  }

  toState(): Pick<CrawlState, 'frontier' | 'families' | 'groups'> {
    const entries = [...this.entries.values()];
    const inUse = new Set(entries.flatMap(({ groups }) => groups));
    return {
      frontier: entries.map(({ url, context, support, from, groups }) => [url, context, support, from, [...groups]]),
      families: writeTallies(this.families),
      groups: writeTallies(this.groups).filter(([group]) => inUse.has(group)),
    };
  }

  private groupRate(group: number): number {
    const { kept = 0, seen = 0 } = this.groups.get(group) ?? {};
    return (kept + F.GK * F.GPRIOR) / (seen + F.GK);
  }

  private familyRate(families: number[]): number {
    let rate = F.PRIOR;
    for (const family of families) {
      const tally = this.families.get(family);
      if (!tally) break;
      rate = (tally.kept + F.FK * rate) / (tally.seen + F.FK);
    }
    return rate;
  }

  private priorityOf({ context, support, from, groups, families }: Entry): number {
    if (from === SEED) return 100;
    return (
      F.context * context +
      F.support * support +
      F.family * this.familyRate(families) +
      F.siblings * Math.max(0, ...groups.map((group) => this.groupRate(group)))
    );
  }
}
