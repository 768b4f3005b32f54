import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import type { SavedList } from '../../list/model.ts';
import { planIndexUpdate } from '../../similarity/stored-index.ts';
import { planCatalog } from './catalog.ts';
import type { SlotChange } from './change.ts';
import { LOOKUP_INDEX } from './lookups.ts';
import { planPostings } from './postings.ts';
import { type IndexState, STATE_KEY } from './state.ts';
import { WORD_INDEX } from './word-index.ts';

const ifLive = (list: SavedList | undefined): SavedList | undefined =>
  list?.deletedAt === undefined ? list : undefined;

/** Every index entry that `changes` alter, with the state that follows from `state`. */
export async function planIndexes(
  reader: KeyValueReader,
  state: IndexState,
  changes: readonly SlotChange[],
): Promise<Entries> {
  // A list in the bin can be searched for there, but matches nothing.
  const live = changes.map(({ slot, before, after }) => ({ slot, before: ifLive(before), after: ifLive(after) }));
  const gained = live.reduce((sum, { before, after }) => sum + (after ? 1 : 0) - (before ? 1 : 0), 0);
  const parts = await Promise.all([
    planCatalog(reader, changes),
    planPostings(reader, LOOKUP_INDEX, changes),
    planPostings(reader, WORD_INDEX, changes),
    planIndexUpdate(reader, live),
  ]);
  return Object.assign({ [STATE_KEY]: { ...state, liveLists: state.liveLists + gained } }, ...parts);
}
