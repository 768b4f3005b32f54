import { commonest } from '../../text/tally.ts';
import { areAdjacent, lastOf, type Row, textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { type Candidate, isArticle } from '../shapes/candidate.ts';
import { isSetOff, LONGEST_SUBHEADING } from '../shapes/subheadings.ts';
import { ADVERT, isSentence, THINGS_HEADING } from '../wording.ts';

export interface Sections {
  /** For each row, the text of the subheading that it stands under. */
  names: (string | undefined)[];
  /** The subheading above the first row. */
  opening: Box | undefined;
}

const BOXES_SEARCHED = 60;

const nameOf = (outline: Outline, box: Box): string => textOf(outline, box).replace(/\s*[:：]$/, '');

/** The headings from box `start` up to `row`, and a label right above the row; the likeliest subheading first. */
function subheadingsBefore(outline: Outline, start: number, [first]: Row): Box[] {
  const boxes = outline.boxes
    .slice(Math.max(start, first.index - BOXES_SEARCHED), first.index)
    .filter(({ end, chars }) => end <= first.index && chars > 0 && chars <= LONGEST_SUBHEADING);
  const touching = boxes.filter((box) => areAdjacent(box, first) && box.linkChars === 0);
  const isPlainLabel = (box: Box): boolean =>
    box.isBlock && box.texts === 1 && !/^t[dh]$/.test(box.tag) && !isSentence(textOf(outline, box));
  const headings = boxes.filter(({ level }) => level > 0).reverse();
  return [
    ...headings.filter((box) => touching.includes(box)),
    ...touching.filter((box) => isSetOff(outline, box)),
    ...headings,
    ...touching.filter(isPlainLabel),
  ].filter((box) => !ADVERT.test(textOf(outline, box)));
}

/** The subheadings between a list's rows, and the one like them above the first. */
export function sectionsOf(outline: Outline, candidate: Candidate, rows: Row[]): Sections {
  const found = rows.map((row, at) => {
    const before = rows[at - 1];
    if (!before || areAdjacent(lastOf(before), row[0])) return undefined;
    return subheadingsBefore(outline, lastOf(before).end, row).find(({ level }) => level > 0 || !isArticle(candidate));
  });
  const style = commonest(found.flatMap((box) => box?.style ?? []));
  const above =
    style && rows[0] ? subheadingsBefore(outline, 0, rows[0]).find((box) => box.style === style) : undefined;
  const isTitle = (name: string): boolean => THINGS_HEADING.test(name) && !name.includes(' ');
  found[0] = above && !isTitle(nameOf(outline, above)) ? above : undefined;
  // One stray text among cards is a promotion, and among other rows a remark unless it is set off.
  const recurs = new Set(found.flatMap((box) => (box && box.style === style ? nameOf(outline, box) : []))).size > 1;
  const areCards = candidate.shape === 'records' && rows[0]?.[0].tag !== 'p';
  const names: Sections['names'] = [];
  for (const box of found) {
    const counts = box && ((recurs && box.style === style) || (!areCards && isSetOff(outline, box)));
    names.push(counts ? nameOf(outline, box) : names.at(-1));
  }
  return { names, opening: names[0] ? found[0] : undefined };
}
