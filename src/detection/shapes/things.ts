// What stands under a heading such as "Ingredients" is one list, however its parts are written.

import { share } from '../../text/tally.ts';
import { findIn, lastOf, type Row, textBetween, textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { isQuantity, isSentence, OWN_LIST_HEADING, THINGS_HEADING } from '../wording.ts';
import type { Candidate } from './candidate.ts';
import { LONGEST_GAP } from './join.ts';
import { isSetOff } from './subheadings.ts';

/** Lines that follow each other in one parent. */
interface Part {
  rows: Row[];
  subheading: Box | undefined;
}

const LONGEST_LABEL = 30;
const LONGEST_LINE = 200;
const BOXES_READ = 2000;
// "Salt" and "oil for frying" have no amount.
const FEWEST_QUANTITIES = 0.4;

const wordsOf = (outline: Outline, row: Row): string => textBetween(outline, row[0].from, lastOf(row).to);

/** The parts after `label`, up to another list's heading or a stretch of other text. */
function partsAfter(outline: Outline, label: Box, brokenLines: Map<Box | undefined, Row[]>): Part[] {
  const parts: Part[] = [];
  let subheading: Box | undefined;
  let reached = label.to;
  for (let box = outline.boxes[label.end]; box && box.index < label.end + BOXES_READ; ) {
    if (box.from - reached > LONGEST_GAP) break;
    const text = box.chars <= LONGEST_LINE ? textOf(outline, box) : '';
    const isLine =
      /^(?:li|p)$/.test(box.tag) && box.chars > 0 && !findIn(outline, [box], (inner) => /^[ou]l$/.test(inner.tag));
    const isSubheading =
      !brokenLines.has(box) && !isQuantity(text) && (box.level > 0 || (box.texts <= 2 && isSetOff(outline, box)));
    const rows = isSubheading ? undefined : (brokenLines.get(box) ?? (isLine ? [[box] as Row] : undefined));
    if (isSubheading && OWN_LIST_HEADING.test(text)) break;
    if (isSubheading) subheading = box;
    if (rows) {
      const part = parts.at(-1);
      const isProse = (row: Row | undefined): boolean =>
        row?.[0].tag === 'p' && !isQuantity(wordsOf(outline, row)) && isSentence(wordsOf(outline, row));
      const before = part?.rows.at(-1);
      const goesOn = !subheading && before?.[0].parent === rows[0]?.[0].parent && !isProse(before) && !isProse(rows[0]);
      if (goesOn) part?.rows.push(...rows);
      else parts.push({ rows: [...rows], subheading });
      subheading = undefined;
      reached = box.to;
    }
    box = outline.boxes[rows || isSubheading ? box.end : box.index + 1];
  }
  return parts;
}

function thingsAfter(outline: Outline, label: Box, parts: Part[]): Candidate | undefined {
  const having = ({ rows }: Part, test: (text: string) => boolean): number =>
    share(rows, (row) => test(wordsOf(outline, row)));
  const isShort = (part: Part): boolean => having(part, ({ length }) => length > LONGEST_LINE) < FEWEST_QUANTITIES;
  const isMeasured = (part: Part): boolean => isShort(part) && having(part, isQuantity) >= FEWEST_QUANTITIES;
  function markupOf({ rows }: Part): string {
    const box = rows[0]?.[0];
    const block = box?.isBlock ? box : box?.parent;
    return `${block?.parent?.style} ${block?.tag}`;
  }
  const markups = new Set(parts.filter((part) => part.rows.length > 1 && isMeasured(part)).map(markupOf));
  function belongs(part: Part): boolean {
    const { rows, subheading } = part;
    const isAlike = markups.has(markupOf(part));
    // A lone "4 servings" is no ingredient, but "12 noodles" under a subheading or in list markup is.
    if (isMeasured(part))
      return isAlike || subheading !== undefined || (rows[0]?.[0].parent?.tag === 'ul' && rows[0][0].classes === '');
    const isRival = subheading !== undefined && subheading.level > 0 && subheading.level <= label.level;
    return (
      isAlike &&
      !isRival &&
      isShort(part) &&
      having(part, isSentence) < FEWEST_QUANTITIES &&
      rows.every(([box]) => box.linkChars < box.chars)
    );
  }
  const start = parts.findIndex(belongs);
  const end = parts.findIndex((part, at) => at > start && !belongs(part));
  const kept = start < 0 ? [] : parts.slice(start, end < 0 ? undefined : end);
  return kept.length > 1
    ? { shape: 'items', rows: kept.flatMap(({ rows }) => rows), regularity: 1, parts: kept.length }
    : undefined;
}

export function thingsCandidates(outline: Outline, found: Candidate[]): Candidate[] {
  const labels = outline.boxes.filter(
    (box) =>
      box.chars > 0 &&
      box.chars <= LONGEST_LABEL &&
      box.isBlock &&
      box.chars !== box.children.find((child) => child.isBlock)?.chars &&
      isSetOff(outline, box) &&
      THINGS_HEADING.test(textOf(outline, box)),
  );
  const brokenLines = new Map(
    found.filter(({ shape }) => shape === 'lines').map(({ rows }) => [rows[0]?.[0].parent, rows]),
  );
  return labels.flatMap((label) => thingsAfter(outline, label, partsAfter(outline, label, brokenLines)) ?? []);
}
