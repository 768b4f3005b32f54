import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import type { WebList } from '../../list/model.ts';
import { readBucket, readPostings, writeBucket, writePostings } from '../../text/postings.ts';
import { countedWords } from '../context.ts';
import { NO_SYNONYMS, readList } from '../prepare.ts';
import { problem } from '../problems.ts';
import { countList } from '../statistics.ts';
import * as layout from './layout.ts';
import { joinTerms, termsOf } from './terms.ts';

/** A save has no `before`, and a deletion no `after`. `before` must be the list as it was last indexed. */
export interface IndexChange {
  slot: number;
  before?: WebList;
  after?: WebList;
}

/** One list entering (1) or leaving (-1) the index. */
interface Step {
  slot: number;
  change: 1 | -1;
  terms: Map<number, number>;
  words: Set<number>;
}

function stepOf(slot: number, list: WebList | undefined, change: 1 | -1): Step[] {
  if (!Number.isInteger(slot) || slot < 0) throw problem('optionNotACount', { option: 'slot', value: String(slot) });
  if (!list) return [];
  const read = readList(list, NO_SYNONYMS);
  const terms = termsOf(read);
  for (const term of joinTerms(list)) terms.set(term, 0);
  return [{ slot, change, terms, words: countedWords(read.context) }];
}

/** Applies a step to a term's postings, unless they contradict it. */
function apply(postings: number[], { slot, change, terms }: Step, term: number): boolean {
  // New lists come last, so the place is looked for from the end.
  let at = postings.length;
  while (at > 0 && (postings[at - 2] ?? 0) >= slot) at -= 2;
  const value = terms.get(term) ?? 0;
  if (change === 1 ? postings[at] === slot : postings[at] !== slot || postings[at + 1] !== value) return false;
  if (change === 1) postings.splice(at, 0, slot, value);
  else postings.splice(at, 2);
  return true;
}

/** The steps that touch each term, by bucket. */
function byBucket(steps: readonly Step[]): Map<number, Map<number, Step[]>> {
  const buckets = new Map<number, Map<number, Step[]>>();
  for (const step of steps) {
    for (const term of step.terms.keys()) {
      const terms = buckets.get(layout.bucketOf(term)) ?? new Map<number, Step[]>();
      buckets.set(layout.bucketOf(term), terms);
      if (!terms.get(term)?.push(step)) terms.set(term, [step]);
    }
  }
  return buckets;
}

function updateBucket(text: string, touched: Map<number, Step[]>, partition: number): string {
  const terms = readBucket(text);
  const firstSlot = partition * layout.PARTITION_SLOTS;
  for (const [term, steps] of touched) {
    const postings = readPostings(terms.get(layout.restOf(term)), firstSlot, layout.POSTING_WIDTH);
    if (!steps.every((step) => apply(postings, step, term))) {
      throw problem('indexDamaged', { key: layout.bucketKey(partition, layout.bucketOf(term)) });
    }
    terms.set(layout.restOf(term), writePostings(postings, firstSlot, layout.POSTING_WIDTH));
  }
  return writeBucket(terms);
}

/**
 * The entries to write, in one `set` with the lists themselves, for these changes in order. Any history of changes
 * leaves the entries that indexing the surviving lists afresh would. Throws `indexDamaged` if the index contradicts it.
 */
export async function planIndexUpdate(reader: KeyValueReader, changes: readonly IndexChange[]): Promise<Entries> {
  const steps = changes.flatMap(({ slot, before, after }) => [...stepOf(slot, before, -1), ...stepOf(slot, after, 1)]);
  if (steps.length === 0) return {};
  const partitions = [...new Set(steps.map(({ slot }) => layout.partitionOf(slot)))].map((partition) => ({
    partition,
    buckets: byBucket(steps.filter(({ slot }) => layout.partitionOf(slot) === partition)),
  }));
  const keys = partitions.flatMap(({ partition, buckets }) => [
    layout.manifestKey(partition),
    ...[...buckets.keys()].map((bucket) => layout.bucketKey(partition, bucket)),
  ]);
  const stored = await reader.get([...new Set([layout.HEAD_KEY, layout.manifestKey(0), ...keys])]);
  const head = layout.readHead(stored);
  const manifests = partitions.map(({ partition }) => layout.readManifest(stored, partition, head));

  for (const { slot, change, words } of steps) {
    const size = (head.sizes[layout.partitionOf(slot)] ?? 0) + change;
    if (size < 0) throw problem('indexDamaged', { key: layout.HEAD_KEY });
    head.sizes[layout.partitionOf(slot)] = size;
    countList(head.statistics, words, change);
  }
  const entries: Entries = { [layout.HEAD_KEY]: layout.writeHead(head) };
  partitions.forEach(({ partition, buckets }, place) => {
    const manifest = manifests[place] ?? '';
    const changed = new Map<number, string>();
    for (const [bucket, touched] of buckets) {
      const before = layout.checkedBucket(stored, manifest, partition, bucket);
      const after = updateBucket(before, touched, partition);
      if (after === before) continue;
      changed.set(bucket, after);
      entries[layout.bucketKey(partition, bucket)] = after || null;
    }
    entries[layout.manifestKey(partition)] = head.sizes[partition] ? layout.writeManifest(manifest, changed) : null;
  });
  return entries;
}
