import { isBold, lastOf, type Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { splitRank } from '../rank.ts';
import { isQuantity, isSentence } from '../wording.ts';

/** A run of text this long is there to be read. */
export const PARAGRAPH_CHARS = 100;

const BOXES_SEARCHED = 80;
const CHARS_SEARCHED = 1000;
// A full stop may be followed by a quote and a line feed.
const ENDING_CHARS = 4;
// "Top" and footnote marks link within the page too.
const SHORTEST_CONTENTS_ENTRY = 5;

/** Means over the rows, which for a quality that a row has or lacks is the share of them that have it. */
const NONE = {
  /** The number of separate texts. */
  rowTexts: 0,
  /** The share of the text that is in links. */
  linkShare: 0,
  linked: 0,
  inPageLinked: 0,
  /** With a link or a picture ahead of any running text, as a card, a search result and a post have. */
  cardLike: 0,
  pictured: 0,
  headed: 0,
  /** Opening with bold or linked words, and going on after them. */
  named: 0,
  withParagraph: 0,
  withCode: 0,
  withControls: 0,
  ranked: 0,
  quantities: 0,
  sentences: 0,
  /** Nothing but one run of text. */
  unbroken: 0,
};
export type Qualities = typeof NONE;

const isInPage = (link: Element | undefined): boolean => /^#./.test(link?.getAttribute('href') ?? '');

const isControl = ({ tag, chars, parent }: Box): boolean =>
  tag === 'label' || (tag === 'button' && chars > 0 && chars === parent?.chars && parent.tag === 'li');

/** Where the first paragraph between two offsets starts; infinite if there is none. */
function paragraphStart(text: string, from: number, to: number): number {
  for (let start = from; start + PARAGRAPH_CHARS <= Math.min(to, from + CHARS_SEARCHED); ) {
    const end = text.indexOf('\n', start);
    if (end < 0 || end - start >= PARAGRAPH_CHARS) return start;
    start = end + 1;
  }
  return Number.POSITIVE_INFINITY;
}

// One pass over each row: a page has hundreds of candidates, and this runs before the engine has warmed up.
function addRow(total: Qualities, { boxes, text }: Outline, row: Row, opening: string): void {
  const [first, last] = [row[0], lastOf(row)];
  let [chars, linkChars, pictures] = [0, 0, 0];
  for (const box of row) {
    chars += box.chars;
    linkChars += box.linkChars;
    pictures += box.pictures;
    total.rowTexts += box.texts;
  }
  let link: Box | undefined;
  let mark: Box | undefined;
  let [isHeaded, hasCode, hasControl] = [false, false, false];
  for (let at = first.index; at < Math.min(last.end, first.index + BOXES_SEARCHED); at++) {
    const box = boxes[at] as Box;
    const isLink = box.link !== undefined && box.linkChars > 0;
    if (isLink) link ??= box;
    if (!mark && (box.tag === 'img' || (isLink && !isInPage(box.link)))) mark = box;
    isHeaded ||= box.level > 0;
    hasCode ||= box.tag === 'pre';
    hasControl ||= isControl(box);
  }
  const paragraph = paragraphStart(text, first.from, last.to);
  const opener = first.isBlock ? first.children[0] : first;
  total.linkShare += linkChars / Math.max(1, chars);
  if (link) total.linked++;
  if (link && link.chars >= SHORTEST_CONTENTS_ENTRY && link !== mark && isInPage(link.link)) total.inPageLinked++;
  if (mark && mark.from <= paragraph) total.cardLike++;
  if (pictures > 0) total.pictured++;
  if (isHeaded) total.headed++;
  if (opener && (isBold(opener) || opener.tag === 'a') && opener.chars < chars) total.named++;
  if (paragraph < last.to) total.withParagraph++;
  if (hasCode) total.withCode++;
  if (hasControl) total.withControls++;
  if (splitRank(opening).rank !== undefined) total.ranked++;
  if (isQuantity(opening)) total.quantities++;
  if (isSentence(text.slice(Math.max(first.from, last.to - ENDING_CHARS), last.to).trimEnd())) total.sentences++;
  if (!text.slice(first.from, last.to).trim().includes('\n')) total.unbroken++;
}

/** `openings` has the start of each row's text. */
export function qualitiesOf(outline: Outline, rows: Row[], openings: string[]): Qualities {
  const total = { ...NONE };
  for (let at = 0; at < rows.length; at++) addRow(total, outline, rows[at] as Row, openings[at] ?? '');
  for (const name in total) total[name as keyof Qualities] /= rows.length;
  return total;
}
