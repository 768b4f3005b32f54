import { hashText } from '../text/hash.ts';
import { familiesOf, pageKey } from './addresses.ts';
import type { CrawlState } from './state.ts';

// More than half an hour of crawling one site, and about 200 kB of stored state.
export const MAX_WAITING = 2000;
const MAX_GROUPS_OF_LINK = 4;
// A link's context, its family's rate and its siblings' rate each count 1 in its priority.
const SUPPORT_WEIGHT = 0.6;
// Support fades below this rate: good pages also link to shops and social networks, again and again.
const HOPELESS_RATE = 0.002;
const SEED_PRIORITY = 100;
// What is expected of a family or a group before any visit, and how many visits that guess is worth.
const UNTRIED_FAMILY = { rate: 0.15, visits: 1 };
const UNTRIED_GROUP = { rate: 0.1, visits: 2 };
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

export interface QueuedLink extends Waiting {
  key: number;
  host: string;
  families: number[];
}

/** How many pages were seen, and the sum of their worth: from 0 for a miss to 1 for a page clearly on the topic. */
type Tallies = Map<number, { gained: number; seen: number }>;

const readTallies = (rows: CrawlState['groups']): Tallies =>
  new Map(rows.map(([key, gained, seen]) => [key, { gained, seen }]));
const writeTallies = (tallies: Tallies): CrawlState['groups'] =>
  [...tallies].map(([key, { gained, seen }]) => [key, gained, seen]);
// Rounded on the way in, so that the stored state is short and still exact.
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

// The widest family is the whole web: its rate is that of trying a new site.
const familyKeys = (url: string): number[] => ['', ...familiesOf(url)].map(hashText);

function count(tallies: Tallies, key: number, worth: number): void {
  const { gained = 0, seen = 0 } = tallies.get(key) ?? {};
  tallies.set(key, { gained: rounded(gained + worth), seen: seen + 1 });
}

/** The addresses waiting to be visited, and what the visits so far say about each. */
export class Frontier {
  private readonly entries = new Map<number, QueuedLink>();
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
      families: familyKeys(link.url),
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
  ranked(): { entry: QueuedLink; priority: number }[] {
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
  noteSiblings(groups: readonly number[], worth: number): void {
    for (const group of groups) count(this.groups, group, worth);
  }

  /**
   * Lets a page's outcome speak for addresses like its own. It counts in its new families and in the narrowest known
   * one only, so that a wide family's rate is that of trying something new in it, however rich one branch has been.
   */
  noteFamily(url: string, worth: number): void {
    const families = familyKeys(url);
    const narrowestKnown = families.findLastIndex((family) => this.families.has(family));
    for (const family of families.slice(Math.max(0, narrowestKnown))) count(this.families, family, worth);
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
    const { gained = 0, seen = 0 } = this.groups.get(group) ?? {};
    return (gained + UNTRIED_GROUP.visits * UNTRIED_GROUP.rate) / (seen + UNTRIED_GROUP.visits);
  }

  private familyRate(families: number[]): number {
    let rate = UNTRIED_FAMILY.rate;
    for (const family of families) {
      const tally = this.families.get(family);
      if (!tally) break;
      rate = (tally.gained + UNTRIED_FAMILY.visits * rate) / (tally.seen + UNTRIED_FAMILY.visits);
    }
    return rate;
  }

  private priorityOf({ context, support, from, groups, families }: QueuedLink): number {
    if (from === SEED) return SEED_PRIORITY;
    const familyRate = this.familyRate(families);
    return (
      context +
      (SUPPORT_WEIGHT * support * familyRate) / (familyRate + HOPELESS_RATE) +
      familyRate +
      Math.max(0, ...groups.map((group) => this.groupRate(group)))
    );
  }
}
