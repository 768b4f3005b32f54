import type { WebList } from '../list/model.ts';

/** A tab's unfinished Keep collecting, which the worker holds from one page load to the next. */
export interface Collecting {
  /** The lines so far, under the first page's link and title. */
  list: WebList;
  /** Where the rows sat in their page, for finding them in the next one. */
  place: string[];
  /** Set once a page has numbered its lines afresh. */
  ranksRestart: boolean;
  cap: number;
  isStopped: boolean;
  /** When Listkin itself last pressed Next, in milliseconds since 1970; 0 while the user leads. */
  turnedAt: number;
}
