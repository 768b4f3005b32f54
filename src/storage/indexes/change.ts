import type { SavedList } from '../../list/model.ts';

/** One slot's list before and after a write. No `before` is a new list; no `after` is a removal. */
export interface SlotChange {
  slot: number;
  before?: SavedList;
  after?: SavedList;
}
