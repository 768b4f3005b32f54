import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import type { SavedList } from '../../list/model.ts';
import type { SlotChange } from './change.ts';
import { seal, unseal } from './seal.ts';

/** A map from terms to slots, kept in buckets: one line for each term, as `term slot,slot,…` in base 36. */
export interface PostingIndex {
  /** Terms hold no white space. */
  termsOf(list: SavedList): ReadonlySet<string>;
  bucketKey(term: string, slot: number): string;
}

type Bucket = Map<string, string>;

const RADIX = 36;

export function parseBucket(value: unknown): Bucket {
  const bucket: Bucket = new Map();
  for (const line of unseal(value).split('\n')) {
    const gap = line.indexOf(' ');
    if (gap > 0) bucket.set(line.slice(0, gap), line.slice(gap + 1));
  }
  return bucket;
}

export function parseSlots(postings: string | undefined): number[] {
  return postings ? postings.split(',').map((slot) => Number.parseInt(slot, RADIX)) : [];
}

function withSlot(postings: string | undefined, slot: number, present: boolean): string {
  const last = Number.parseInt(postings?.slice(postings.lastIndexOf(',') + 1) ?? '', RADIX);
  // Nearly every change is a new list, whose slot is the highest.
  if (present && slot > last) return `${postings},${slot.toString(RADIX)}`;
  const slots = parseSlots(postings).filter((other) => other !== slot);
  if (present) slots.push(slot);
  return slots
    .sort((a, b) => a - b)
    .map((each) => each.toString(RADIX))
    .join(',');
}

/** For each bucket key and term: the slots that gain the term (true) or lose it (false). */
type Edits = Map<string, Map<string, [slot: number, present: boolean][]>>;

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
    const bucket = parseBucket(stored[key]);
    for (const [term, slots] of terms) {
      let postings = bucket.get(term);
      for (const [slot, present] of slots) postings = withSlot(postings, slot, present);
      if (postings) bucket.set(term, postings);
      else bucket.delete(term);
    }
    const lines = [...bucket.keys()].sort().map((term) => `${term} ${bucket.get(term)}`);
    entries[key] = seal(lines.join('\n'));
  }
  return entries;
}
