import * as v from 'valibot';
import type { KeyValueReader } from '../../list/key-value.ts';
import { MATCH_INDEX_VERSION } from '../../similarity/stored-index.ts';
import { FORMAT } from '../format.ts';
import { INDEX_PREFIX, readValue } from '../store.ts';

export const STATE_KEY = `${INDEX_PREFIX}state`;

// Raise it when `nameOf`, `fold` or `pageAddress` changes, or the shape of the catalog, lookups or word index: every
// store then rebuilds them.
const LAYOUT_VERSION = 3;
const VERSION = `${FORMAT}.${LAYOUT_VERSION}.${MATCH_INDEX_VERSION}`;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const stateSchema = v.object({
  version: v.literal(VERSION),
  nextSlot: count,
  /** The indexes cover the slots below this one. It trails `nextSlot` only during a rebuild. */
  indexedUpTo: count,
  /** Indexed lists outside the bin. */
  liveLists: count,
  /** Unreadable records that were set aside. */
  setAside: count,
});

export type IndexState = v.InferOutput<typeof stateSchema>;

export function emptyState(nextSlot: number, setAside: number): IndexState {
  return { version: VERSION, nextSlot, indexedUpTo: 0, liveLists: 0, setAside };
}

/** `undefined` when the indexes are missing, damaged or of another version. */
export async function readState(reader: KeyValueReader): Promise<IndexState | undefined> {
  const state = await readValue(reader, STATE_KEY);
  return v.is(stateSchema, state) && state.indexedUpTo <= state.nextSlot ? state : undefined;
}

export function isComplete(state: IndexState): boolean {
  return state.indexedUpTo === state.nextSlot;
}
