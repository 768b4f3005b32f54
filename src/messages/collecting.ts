import type { WebList } from '../list/model.ts';

/** What becomes of one text of a row. */
export interface Slot {
  /** The columns that it fills, in order; none for a text that is left out. */
  columns: number[];
  /** The fixed words before, between and after those parts. */
  between: string[];
  /** What joins it to a text that is already in its column. */
  glue: string;
}

/** How the rows so far were read, by the place of each text in its row. */
export interface Layout {
  slots: [string, Slot][];
  nodesInRow: number;
}

/** A page's address, and where its Next link leads. */
export interface Step {
  from: string;
  to: string;
}

/** What the pages collected so far were like. */
export interface Trail {
  /** Hashes of their addresses, titles and searches. */
  marks: string[];
  steps: Step[];
}

/** A tab's unfinished Keep collecting, which the worker holds from one page load to the next. */
export interface Collecting {
  /** The lines so far, under the first page's link and title. */
  list: WebList;
  /** Where the rows sat in their page, for finding them in the next one. */
  place: string[];
  layout: Layout;
  trail: Trail;
  /** Set once a page has numbered its lines afresh. */
  ranksRestart: boolean;
  cap: number;
  isStopped: boolean;
  isDriving: boolean;
  /** When the list's Next was pressed, in milliseconds since 1970; 0 once its rows have come. */
  turnedAt: number;
}
