import type { Row } from '../page/boxes.ts';
import type { Box } from '../page/outline.ts';

/**
 * How a list is written: `items` of ul, ol, dl or an ARIA list; a `table`; repeated `records`;
 * `sections` under headings; `numbered` headings or paragraphs; or `lines` parted by br.
 */
export type Shape = 'items' | 'table' | 'records' | 'sections' | 'numbered' | 'lines';

/** A table row's cells by column, with spans expanded. */
export type Cells = (Box | undefined)[];

export interface Table {
  cells: Cells[];
  columns: string[] | undefined;
}

/** Rows that might be a list. */
export interface Candidate {
  shape: Shape;
  /** In reading order, never overlapping. */
  rows: Row[];
  /** How alike the rows are built, from 0 to 1. */
  regularity: number;
  /** Candidates of one family that follow each other may be parts of one list. */
  family?: string;
  /** How many such parts it was joined from. */
  parts?: number;
  table?: Table;
  /** Set where the page declares these rows for search engines. `name` is the list's own, or else its subject's. */
  declared?: { name: string; isOwnName: boolean };
}

// Two look-alike siblings are more often a two-column layout than a list.
export const MIN_REPEATS = 3;

export const isArticle = ({ shape }: Candidate): boolean => shape === 'numbered' || shape === 'sections';

/** Written as a list or a table, which is the page's own word that it is one. */
export const isMarkedUp = ({ shape }: Candidate): boolean => shape === 'items' || shape === 'table';

/** Markup that calls itself a list is believed with two rows. */
export function hasEnoughRows({ shape, rows, table }: Candidate): boolean {
  return rows.length >= (shape === 'items' || table?.columns ? 2 : MIN_REPEATS);
}
