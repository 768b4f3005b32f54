import { siteOf } from '../../list/address.ts';
import type { KeyValueReader } from '../../list/key-value.ts';
import { lineText, type SavedList } from '../../list/model.ts';
import { hashText } from '../../text/hash.ts';
import { readBucket, readPostings } from '../../text/postings.ts';
import { slotRange } from '../records.ts';
import { INDEX_PREFIX } from '../store.ts';
import type { PostingIndex } from './postings.ts';
import { unseal } from './seal.ts';
import { searchWords } from './words.ts';

// A save rewrites buckets of its own shard only, so its cost does not grow with the collection.
const SLOTS_IN_SHARD = 2048;
const BUCKETS_IN_SHARD = 1024;
// Words that start with the same three characters share a bucket, so one read finds all that a prefix may become.
const BUCKET_PREFIX = 3;

function bucketKey(word: string, shard: number): string {
  return `${INDEX_PREFIX}words:${shard}:${hashText(word.slice(0, BUCKET_PREFIX)) % BUCKETS_IN_SHARD}`;
}

function termsOf(list: SavedList): Set<string> {
  const texts = [list.title, list.pageTitle, siteOf(list.link), list.note ?? '', ...(list.tags ?? [])];
  const terms = new Set(searchWords([...texts, ...list.lines.map(lineText)].join(' ')));
  // Prefixes too short to choose a bucket are terms of their own.
  for (const word of [...terms]) {
    for (let length = 1; length < BUCKET_PREFIX; length++) {
      const prefix = word.slice(0, length);
      if (prefix.isWellFormed()) terms.add(prefix);
    }
  }
  return terms;
}

/** The library's search: titles, items, sites, tags and notes. */
export const WORD_INDEX: PostingIndex = {
  termsOf,
  bucketKey: (word, slot) => bucketKey(word, Math.floor(slot / SLOTS_IN_SHARD)),
};

/** The slots of the lists in which each word of the query starts some word; `undefined` for a query with no words. */
export async function searchSlots(
  reader: KeyValueReader,
  query: string,
  nextSlot: number,
): Promise<Set<number> | undefined> {
  const words = [...new Set(searchWords(query))];
  const shards = slotRange(0, Math.ceil(nextSlot / SLOTS_IN_SHARD));
  const stored = await reader.get(words.flatMap((word) => shards.map((shard) => bucketKey(word, shard))));
  let found: Set<number> | undefined;
  for (const word of words) {
    const slots = new Set<number>();
    for (const shard of shards) {
      for (const [term, postings] of readBucket(unseal(stored[bucketKey(word, shard)]))) {
        if (!term.startsWith(word)) continue;
        for (const slot of readPostings(postings)) if (!found || found.has(slot)) slots.add(slot);
      }
    }
    found = slots;
  }
  return found;
}
