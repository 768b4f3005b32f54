/** `undefined` is a cell that its row does not have; '' is one that it has, with no text. */
export type Cell = string | number | undefined;

/** A list, a comparison or a merge, ready to be written as CSV, TSV or Markdown. */
export interface Table {
  /** Only Markdown shows it: a spreadsheet wants its header in the first row. */
  title?: string;
  header?: string[];
  rows: Cell[][];
}

export function widest(rows: readonly (readonly unknown[])[]): number {
  return rows.reduce((width, row) => Math.max(width, row.length), 0);
}

/** The row, filled out to `width` with absent cells. */
export function padded<Value>(row: readonly Value[], width: number): (Value | undefined)[] {
  return row.length >= width ? [...row] : [...row, ...Array<undefined>(width - row.length).fill(undefined)];
}
