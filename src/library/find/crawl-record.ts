import type { CrawlState } from '../../crawl/state.ts';
import type { Capture } from '../../list/capture.ts';
import type { ProblemDetails } from '../../list/error.ts';
import type { Comparison } from '../../similarity/compare.ts';
import { batchesOf } from '../../storage/records.ts';
import { readValue, type Store } from '../../storage/store.ts';
import type { Limits } from './crawl-settings.tsx';
import type { Sample, Terms } from './plan.ts';

// A crawl is work in progress, not part of the collection: a release that changes its shape changes this prefix.
const PREFIX = 'crawl:1:';
const [ORDER_KEY, PROGRESS_KEY] = [`${PREFIX}order`, `${PREFIX}progress`];
const findKey = (at: number): string => `${PREFIX}find:${at}`;

/** What the user asked for. */
export interface Order extends Limits {
  seeds: string[];
  terms: Terms;
  samples: Sample[];
}

/** A list on a relevant page. */
export interface Find {
  capture: Capture;
  relevance: number;
  /** Against the example that it is closest to; absent when no example has a list. */
  closest?: { sample: number; comparison: Comparison };
}

export interface Progress {
  /** For each page visited, in order, whether it was kept. */
  kept: boolean[];
  keptPages: { url: string; title: string }[];
  failures: { url: string; code: string; message: string; details: ProblemDetails }[];
  failureCount: number;
  findCount: number;
  threshold?: number;
  addedTerms: string[];
  ending?: 'budget' | 'exhausted' | 'troubled' | 'stopped';
  state?: CrawlState;
}

export interface CrawlRecord {
  order: Order;
  progress: Progress;
  finds: Find[];
}

export async function readCrawl(store: Store): Promise<CrawlRecord | undefined> {
  const [order, progress] = (await Promise.all([ORDER_KEY, PROGRESS_KEY].map((key) => readValue(store, key)))) as [
    Order?,
    Progress?,
  ];
  if (!Array.isArray(order?.seeds) || !Array.isArray(progress?.kept)) return undefined;
  const keys = Array.from({ length: progress.findCount }, (_, at) => findKey(at));
  const stored = await store.get(keys);
  return { order, progress, finds: keys.flatMap((key) => (stored[key] as Find | undefined) ?? []) };
}

export async function forgetCrawl(store: Store): Promise<void> {
  const keys = (await store.keys()).filter((key) => key.startsWith('crawl:'));
  for (const batch of batchesOf([ORDER_KEY, ...keys]))
    await store.set(Object.fromEntries(batch.map((key) => [key, null])));
}

/** Writes what `record` has that `before` lacked, in one write, so that a closed tab loses at most its last page. */
export function writeCrawl(store: Store, record: CrawlRecord, before?: CrawlRecord): Promise<void> {
  const known = before?.finds.length ?? 0;
  return store.set({
    ...(record.order !== before?.order && { [ORDER_KEY]: record.order }),
    ...Object.fromEntries(record.finds.slice(known).map((find, at) => [findKey(known + at), find])),
    [PROGRESS_KEY]: { ...record.progress, findCount: record.finds.length },
  });
}
