export { ListkinError } from './error.ts';
export { LIMITS } from './limits.ts';
export type {
  ColumnCue,
  ColumnHint,
  ColumnRole,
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
