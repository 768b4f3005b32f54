export { ListkinError } from './error.ts';
export { LIMITS } from './limits.ts';
export type {
  Correction,
  DetailedList,
  Line,
  ListDetails,
  Origin,
  Page,
  SavedList,
  Snapshot,
  Stored,
  Version,
  WebList,
} from './model.ts';
