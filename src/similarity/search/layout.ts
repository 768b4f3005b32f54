/**
 * The stored index is a head, and for each range of slots (a partition) a manifest and up to 4,096 buckets of terms.
 * A save rewrites the head, one manifest and its own terms' buckets, none of which grows past a full partition's.
 * The manifest holds every bucket's checksum, so a bucket that is altered, stale or missing is noticed.
 */
import type { Entries } from '../../list/key-value.ts';
import { CHECKSUM_LENGTH, checksum, withoutChecksum } from '../../text/hash.ts';
import { readNumbers, writeNumbers } from '../../text/postings.ts';
import { problem } from '../problems.ts';
import { emptyStatistics, type Statistics } from '../statistics.ts';

// A search reads one key for each term and partition, so partitions are large: 100,000 lists make four.
export const PARTITION_SLOTS = 32_768;
// Enough that a full partition's bucket is a couple of kilobytes.
const BUCKETS = 4096;

/** A posting is a slot and what the term is worth in that list. */
export const POSTING_WIDTH = 2;

export const HEAD_KEY = 'index:match:head';
export const manifestKey = (partition: number): string => `index:match:${partition}`;
export const bucketKey = (partition: number, bucket: number): string => `index:match:${partition}:${bucket}`;

export const partitionOf = (slot: number): number => Math.floor(slot / PARTITION_SLOTS);
export const bucketOf = (term: number): number => term % BUCKETS;
/** What tells a term from the others in its bucket. */
export const restOf = (term: number): string => writeNumbers([Math.floor(term / BUCKETS)]);

export interface Head {
  statistics: Statistics;
  /** How many lists each partition holds. */
  sizes: number[];
}

export function readHead(entries: Entries): Head {
  const value = entries[HEAD_KEY] ?? undefined;
  const statistics = emptyStatistics();
  if (value === undefined && (entries[manifestKey(0)] ?? undefined) === undefined) return { statistics, sizes: [] };
  const text = withoutChecksum(value);
  if (text === undefined) throw problem('indexDamaged', { key: HEAD_KEY });
  const numbers = readNumbers(text);
  const sizes = numbers.splice(statistics.counts.length);
  statistics.counts.set(numbers);
  statistics.lists = sizes.reduce((sum, size) => sum + size, 0);
  return { statistics, sizes };
}

export function writeHead({ statistics, sizes }: Head): string | null {
  if (statistics.lists === 0) return null;
  const used = Array.from(sizes.slice(0, sizes.findLastIndex(Boolean) + 1), (size) => size ?? 0);
  const text = writeNumbers(statistics.counts) + writeNumbers(used);
  return checksum(text) + text;
}

const EMPTY_MANIFEST = checksum('').repeat(BUCKETS);

/** A partition's checksums, end to end. One that the head says holds lists must have them. */
export function readManifest(entries: Entries, partition: number, { sizes }: Head): string {
  const value = entries[manifestKey(partition)] ?? (sizes[partition] ? undefined : EMPTY_MANIFEST);
  if (typeof value === 'string' && value.length === EMPTY_MANIFEST.length) return value;
  throw problem('indexDamaged', { key: manifestKey(partition) });
}

export function writeManifest(manifest: string, buckets: ReadonlyMap<number, string>): string {
  let [text, end] = ['', 0];
  for (const [bucket, value] of [...buckets].sort(([x], [y]) => x - y)) {
    text += manifest.slice(end, bucket * CHECKSUM_LENGTH) + checksum(value);
    end = (bucket + 1) * CHECKSUM_LENGTH;
  }
  return text + manifest.slice(end);
}

/** A bucket's text, which is '' for one with no terms. */
export function checkedBucket(entries: Entries, manifest: string, partition: number, bucket: number): string {
  const key = bucketKey(partition, bucket);
  const value = entries[key] ?? '';
  if (typeof value === 'string' && manifest.startsWith(checksum(value), bucket * CHECKSUM_LENGTH)) return value;
  throw problem('indexDamaged', { key });
}
