import type { Line } from '../list/model.ts';
import { checkCellLength, type Row } from './rows.ts';

const BULLET = /^(?:[-*+–—·]\s+|[•◦▪▫‣⁃●○■□☐☑✓✔]\s*)(?:\[[ xX]\]\s+)?(?=\S)/;
// "3. ", "3) ", "(3) ", "#3 ", "3º ", "3 - " and "3: ", but not "3 eggs", "3.5 inch" or "2001: A Space Odyssey".
const RANK =
  /^(?:#(\d{1,5})[.:]?\s|\(?(\d{1,5})(?:[.)]\s|[.)](?=\p{L})|[)）、．]|\.?[ºª°]\s)|(\d{1,3})(?::|\s[-–—])\s)\s*(?:[-–—]\s+)?(?=\S)/u;

/** Each line that holds some text, as a row of one cell. */
export function* plainRows(text: string): Generator<Row> {
  let line = 0;
  let followsEmptyRow = false;
  for (const [written] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const cell = written.trim();
    checkCellLength(cell, ++line);
    if (cell) yield { cells: [cell], width: 1, quotedCells: 0, hasSpareQuotes: false, line, followsEmptyRow };
    followsEmptyRow = !cell;
  }
}

export function isMarked(text: string): boolean {
  return BULLET.test(text) || RANK.test(text);
}

/** Takes off bullets and moves leading numbers to `rank`, where at least half of the lines have one or the other. */
export function plainLines(texts: readonly string[]): Line[] {
  if (texts.filter(isMarked).length * 2 < texts.length) return texts.map((text) => ({ elements: [text] }));
  return texts.map((text) => {
    const item = text.replace(BULLET, '');
    const [marker, ...numbers] = RANK.exec(item) ?? [];
    return marker ? { elements: [item.slice(marker.length)], rank: Number(numbers.join('')) } : { elements: [item] };
  });
}
