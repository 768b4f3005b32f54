import { remembering, sum } from '../../text/tally.ts';
import { closest, isBold, isHeading, type Row, textOf } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import { numberPiece } from './numbers.ts';
import { joinWords, wordsOf } from './words.ts';

/** A stretch of a row's text that stands apart from the rest. */
export interface Field {
  text: string;
  /** The box of its first word. */
  start: Box;
  /** The smallest element that holds all of it. */
  owner: Box;
  isHeading: boolean;
  /** Whether only a space parts it from the field before. */
  runsOn: boolean;
}

const EMPHASIS = /^(?:b|strong|i|em|mark|u|s|sub|sup|abbr|code|font|wbr|bdi|ruby)$/;
const SEPARATOR = /^[\s|·•›»,;:/–—-]*$/;
const BULLET = /^(?:[•·▪●◦‣▢☐□✓✔→]\s*|[*–-]\s+(?!\d+$))/;
// An inner list with more of its row's text than this is how the row lays out its fields.
const LARGEST_SUBLIST = 0.9;

/** Items that each have classes of their own, as an old price and a new one do, are fields and not values of one. */
function holdsValues({ children }: Box): boolean {
  const items = children.filter(({ chars }) => chars > 0);
  return items.some(({ classes }) => !classes) || new Set(items.map(({ style }) => style)).size < items.length;
}

/** The two siblings that hold `before` and `after`. */
function forkOf(before: Box, after: Box): { left: Box; right: Box } {
  let left = before;
  let right = after;
  while (left.parent && left.parent.end <= after.index) left = left.parent;
  while (right.parent && right.parent.index > before.index) right = right.parent;
  return { left, right };
}

/** Whether two texts on one line are separate fields, and not one phrase or word with markup in it. */
function standApart(outline: Outline, before: Box, after: Box, isPhrase: (box: Box) => boolean): boolean {
  const { left, right } = forkOf(before, after);
  if (!left.parent || isPhrase(left.parent)) return false;
  const isMark = (box: Box): boolean => box.tag === TEXT && SEPARATOR.test(textOf(outline, box));
  const mark = [left, right].find(isMark);
  if (mark) return /[|·•]/.test(textOf(outline, mark));
  if (left.tag === TEXT || right.tag === TEXT) return false;
  const seam = outline.text.slice(before.to - 1, after.from + 1);
  if (seam.length > 2) return !(EMPHASIS.test(left.tag) && left.tag === right.tag);
  if (/^(?:\p{L}\p{Ll}|[\p{Sc}.,]\d|.[.,%)’']|\(.)$/u.test(seam)) return false;
  // An initial or a counter's digit may have an element of its own; two longer texts are two codes or numbers.
  if (/^(?:\p{Lu}\p{Lu}|\d\d)$/u.test(seam) && Math.min(left.chars, right.chars) < 2)
    return left.classes !== right.classes && /\d/.test(seam);
  return !EMPHASIS.test(left.tag) || !EMPHASIS.test(right.tag);
}

function fieldOf(outline: Outline, words: Box[], floor: number, isFirst: boolean, runsOn: boolean): Field | undefined {
  const start = words[0];
  const joined = joinWords(outline, words, floor);
  const text = isFirst ? joined.replace(BULLET, '') : joined;
  if (!start || SEPARATOR.test(text)) return undefined;
  const end = words[words.length - 1]?.end ?? 0;
  let owner = start.parent ?? start;
  while (owner.parent && owner.end < end) owner = owner.parent;
  return { text, start, owner, runsOn, isHeading: closest(start, floor, isHeading) !== undefined };
}

export function fieldsOf(outline: Outline, row: Row): Field[] {
  const floor = row[0].index;
  const isPhrase = remembering(
    (box: Box) =>
      box.level > 0 || box.children.some((child) => child.tag === TEXT && !SEPARATOR.test(textOf(outline, child))),
  );
  const largest = LARGEST_SUBLIST * sum(row, (part) => part.chars);
  const isSublist = remembering((list: Box) => list.chars < largest && holdsValues(list));
  const sublistOf = (box: Box): Box | undefined =>
    closest(box, floor + 1, (outer) => (outer.tag === 'ul' || outer.tag === 'ol') && isSublist(outer));
  const all = wordsOf(outline, row);
  function startsField(at: number): boolean {
    const before = all[at - 1];
    const word = all[at];
    if (!before || !word) return true;
    const isApart = outline.text.slice(before.to, word.from).includes('\n')
      ? (sublistOf(word)?.index ?? word.index) > before.index
      : standApart(outline, before, word, isPhrase);
    return isApart && numberPiece(outline, all, at) === undefined;
  }
  const fields: Field[] = [];
  for (let from = 0, at = 1; at <= all.length; at++) {
    if (!startsField(at)) continue;
    const runsOn = from > 0 && outline.text.slice(all[from - 1]?.to, all[from]?.from) === ' ';
    const field = fieldOf(outline, all.slice(from, at), floor, from === 0, runsOn);
    if (field) fields.push(field);
    from = at;
  }
  return fields;
}

/** The bold or linked words that a field opens with, if it goes on after them. */
export function openingName(outline: Outline, { start, owner }: Field): string | undefined {
  let name: Box | undefined;
  for (let box = start.parent; box && box !== owner && box.depth > owner.depth; box = box.parent) {
    if (isBold(box) || /^(?:a|cite|dfn|em|i)$/.test(box.tag)) name = box;
  }
  return name && textOf(outline, name);
}
