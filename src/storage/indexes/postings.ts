import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import type { SavedList } from '../../list/model.ts';
import { readBucket, readPostings, writeBucket, writePostings } from '../../text/postings.ts';
import type { SlotChange } from './change.ts';
import { seal, unseal } from './seal.ts';

/** A map from terms to slots, kept in buckets. */
export interface PostingIndex {
  /** Terms hold no space or colon. */
  termsOf(list: SavedList): ReadonlySet<string>;
  bucketKey(term: string, slot: number): string;
}

type Edit = [slot: number, present: boolean];

function edited(written: string, edits: readonly Edit[]): string {
  const slots = readPostings(written);
  const last = slots.at(-1);
  // Nearly every change is a new list, whose slot is the highest.
  if (edits.every(([slot, present], at) => present && slot > (edits[at - 1]?.[0] ?? last ?? -1))) {
    const added = edits.map(([slot]) => slot);
    return written + writePostings(added, last);
  }
  const kept = new Set(slots);
  for (const [slot, present] of edits) {
    if (present) kept.add(slot);
    else kept.delete(slot);
  }
  return writePostings([...kept].sort((a, b) => a - b));
}

/** For each bucket key and term: the slots that gain the term (true) or lose it (false). */
type Edits = Map<string, Map<string, Edit[]>>;

function editsFor(index: PostingIndex, changes: readonly SlotChange[]): Edits {
  const edits: Edits = new Map();
  const note = (term: string, slot: number, present: boolean): void => {
    const key = index.bucketKey(term, slot);
    const terms = edits.get(key) ?? new Map();
    edits.set(key, terms);
    if (!terms.get(term)?.push([slot, present])) terms.set(term, [[slot, present]]);
  };
  for (const { slot, before, after } of changes) {
    const had = before ? index.termsOf(before) : new Set<string>();
    const has = after ? index.termsOf(after) : new Set<string>();
    for (const term of had) if (!has.has(term)) note(term, slot, false);
    for (const term of has) if (!had.has(term)) note(term, slot, true);
  }
  return edits;
}

/** The buckets to write. Terms and slots are sorted, so any history leaves what a rebuild would. */
export async function planPostings(
  reader: KeyValueReader,
  index: PostingIndex,
  changes: readonly SlotChange[],
): Promise<Entries> {
  const edits = editsFor(index, changes);
  const stored = await reader.get([...edits.keys()]);
  const entries: Entries = {};
  for (const [key, terms] of edits) {
    const bucket = readBucket(unseal(stored[key]));
    for (const [term, slots] of terms) bucket.set(term, edited(bucket.get(term) ?? '', slots));
    entries[key] = seal(writeBucket(bucket));
  }
  return entries;
}
