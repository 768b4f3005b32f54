import { MOST, remembering, share } from '../../text/tally.ts';
import { isBold, isRow, lastOf, type Row, textBetween } from '../page/boxes.ts';
import { isCode } from '../page/line-feeds.ts';
import type { Box, Outline } from '../page/outline.ts';
import { splitRank } from '../rank.ts';
import { isBulleted } from '../wording.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';

// Longer groups of lines are the parts of one list, or the stanzas of a poem.
const MOST_LINES_IN_RECORD = 4;

/** The lines that br elements or line feeds make of the content of `parent`. */
export function brokenLines(outline: Outline, parent: Box): Candidate | undefined {
  if (parent.tag === 'address' || !parent.children.some((child) => child.tag === 'br')) return undefined;
  const element = parent.node as Element;
  if (element.closest('pre, code') && isCode(element)) return undefined;
  const stanzas: Box[][][] = [[[]]];
  for (const child of parent.children) {
    const stanza = stanzas.at(-1) ?? [];
    const line = stanza.at(-1) ?? [];
    if (!child.isBlock) line.push(child);
    else if (child.tag === 'hr') stanzas.push([[]]);
    else if (line.some((box) => box.chars > 0)) stanza.push([]);
    else if (stanza.length > 1) stanzas.push([[]]);
  }
  const paragraphs = stanzas
    .map((stanza) => stanza.filter((line) => line.some((box) => box.chars > 0)).filter(isRow))
    .filter((stanza) => stanza.length > 0);
  // Where blank lines part several short groups of lines, each group is one record.
  const areRecords =
    paragraphs.length >= MIN_REPEATS &&
    paragraphs.every((lines) => lines.length > 1 && lines.length <= MOST_LINES_IN_RECORD);
  const lines = areRecords ? paragraphs.map((stanza) => stanza.flat()).filter(isRow) : paragraphs.flat();

  const wordsOf = remembering((row: Row) => textBetween(outline, row[0].from, lastOf(row).to));
  const isMarked = (row: Row): boolean => isBulleted(wordsOf(row)) || splitRank(wordsOf(row)).rank !== undefined;
  const isLabel = (row: Row): boolean => wordsOf(row).endsWith(':') || (row.length === 1 && isBold(row[0]));
  let rows = lines;
  if (share(lines, isMarked) > MOST) rows = lines.filter(isMarked);
  else if (share(lines, isLabel) < MOST) rows = lines.filter((row) => !isLabel(row));
  return rows.length > 1 ? { shape: 'lines', rows, regularity: 1, family: `${parent.depth} br` } : undefined;
}
