import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import { isMatchable, type SavedList } from '../../list/model.ts';
import { planIndexUpdate } from '../../similarity/stored-index.ts';
import { planCatalog } from './catalog.ts';
import type { SlotChange } from './change.ts';
import { LOOKUP_INDEX } from './lookups.ts';
import { planPostings } from './postings.ts';
import { type IndexState, STATE_KEY } from './state.ts';
import { WORD_INDEX } from './word-index.ts';

const countIfLive = (list: SavedList | undefined): number => (list && list.deletedAt === undefined ? 1 : 0);
const ifMatchable = (list: SavedList | undefined): SavedList | undefined =>
  list && isMatchable(list) ? list : undefined;

/** Every index entry that `changes` alter, with the state that follows from `state`. */
export async function planIndexes(
  reader: KeyValueReader,
  state: IndexState,
  changes: readonly SlotChange[],
): Promise<Entries> {
  // A checklist, or a list in the bin, can be searched for but matches nothing.
  const matchable = changes.map(({ slot, before, after }) => ({
    slot,
    before: ifMatchable(before),
    after: ifMatchable(after),
  }));
  const gained = changes.reduce((sum, { before, after }) => sum + countIfLive(after) - countIfLive(before), 0);
  const parts = await Promise.all([
    planCatalog(reader, changes),
    planPostings(reader, LOOKUP_INDEX, changes),
    planPostings(reader, WORD_INDEX, changes),
    planIndexUpdate(reader, matchable),
  ]);
  return Object.assign({ [STATE_KEY]: { ...state, liveLists: state.liveLists + gained } }, ...parts);
}
