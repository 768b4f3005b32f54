import { isBold, isHeading, lastOf, type Row, textOf } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import { remembering, sum } from '../tally.ts';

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
// A button with more text than this is a card or a question that opens, not a label.
const LONGEST_LABEL = 40;

const isButton = (box: Box): boolean => box.tag === 'button' || box.role === 'button';
const isDrawnAsButton = (box: Box): boolean =>
  box.tag === 'a' && box.chars < LONGEST_LABEL / 2 && /(?:^|[\s_-])(?:btn|button|cta)(?:$|[\s_-])/i.test(box.classes);
const isSublist = (box: Box): boolean => box.tag === 'ul' || box.tag === 'ol';

/** The texts of a row, without the labels of its buttons, unless those are all that it has. */
function wordsOf({ boxes }: Outline, row: Row): Box[] {
  const inside = boxes.slice(row[0].index, lastOf(row).end);
  const words: Box[] = [];
  let labelEnd = 0;
  let headingEnd = 0;
  for (const box of inside) {
    if (box.level && box.index >= labelEnd) headingEnd = box.end;
    const namesRow = box.index < headingEnd && box.chars === box.parent?.chars;
    const isControl = isButton(box) || (words.length > 0 && isDrawnAsButton(box));
    if (isControl && box.chars <= LONGEST_LABEL && !namesRow && !box.children.some(isHeading))
      labelEnd = Math.max(labelEnd, box.end);
    if (box.tag === TEXT && box.index >= labelEnd) words.push(box);
  }
  return words.length > 0 ? words : inside.filter((box) => box.tag === TEXT);
}

/** The two siblings that hold `before` and `after`. */
function forkOf(before: Box, after: Box): [Box, Box] {
  let [left, right] = [before, after];
  while (left.parent && left.parent.end <= after.index) left = left.parent;
  while (right.parent && right.parent.index > before.index) right = right.parent;
  return [left, right];
}

function closest(box: Box, floor: number, test: (box: Box) => unknown): Box | undefined {
  let at: Box | undefined = box;
  while (at && at.index >= floor && !test(at)) at = at.parent;
  return at && at.index >= floor ? at : undefined;
}

/** Whether two texts on one line are separate fields, and not one phrase or word with markup in it. */
function standApart(outline: Outline, before: Box, after: Box, isPhrase: (box: Box) => boolean): boolean {
  const [left, right] = forkOf(before, after);
  if (!left.parent || isPhrase(left.parent)) return false;
  const isMark = (box: Box): boolean => box.tag === TEXT && SEPARATOR.test(textOf(outline, box));
  const mark = [left, right].find(isMark);
  if (mark) return /[|·•]/.test(textOf(outline, mark));
  if (left.tag === TEXT || right.tag === TEXT) return false;
  const seam = outline.text.slice(before.to - 1, after.from + 1);
  if (seam.length > 2) return !(EMPHASIS.test(left.tag) && left.tag === right.tag);
  if (/^(?:\p{L}\p{Ll}|\p{Lu}\p{Lu}|[\d\p{Sc}.,]\d|.[.,%)’']|\(.)$/u.test(seam)) {
    return left.classes !== right.classes && /^\d\d$/.test(seam) && left.chars > 2 && right.chars > 2;
  }
  return !EMPHASIS.test(left.tag) || !EMPHASIS.test(right.tag);
}

/** What a style sheet shows between two texts that touch: a price's raised cents, or the margin round a count. */
function seamOf(before: string, after: string, tag = ''): string {
  const seam = `${before.slice(-8)}\n${after}`;
  if (tag === 'sup' && /[$£]\d+\n\d\d$/.test(seam)) return '.';
  return tag === 'span' && /[a-z]{3}\n\(?\d+\)?$|\d\n[a-z]{4}/.test(seam) ? ' ' : '';
}

/** The text of `words` with what lies between them reduced to a space, or to a comma between the items of an inner list. */
function joinWords(outline: Outline, words: Box[], floor: number): string {
  const itemOf = (box: Box): Box | undefined => closest(box, floor + 1, (outer) => outer.tag === 'li');
  return words
    .map((word, at) => {
      const text = outline.text.slice(word.from, word.to);
      const before = words[at - 1];
      if (!before) return text;
      if (before.to === word.from) return seamOf(textOf(outline, before), text, word.parent?.tag) + text;
      const isNewLine = outline.text.charAt(word.from - 1) === '\n';
      const startsItem = isNewLine && itemOf(before) && itemOf(word) && itemOf(before) !== itemOf(word);
      return `${startsItem && !/[.,;:!?]/.test(outline.text.charAt(before.to - 1)) ? ',' : ''} ${text}`;
    })
    .join('');
}

/** All of a cell's text as one field. */
export function cellText(outline: Outline, cell: Box): string {
  if (cell.texts === 1 && cell.children[0]?.tag === TEXT) return textOf(outline, cell);
  const words = wordsOf(outline, [cell]);
  return joinWords(outline, words, cell.index);
}

export function fieldsOf(outline: Outline, row: Row): Field[] {
  const floor = row[0].index;
  const isPhrase = remembering(
    (box: Box) =>
      box.level > 0 || box.children.some((child) => child.tag === TEXT && !SEPARATOR.test(textOf(outline, child))),
  );
  const sublistOf = (box: Box): Box | undefined =>
    closest(box, floor + 1, (outer) => isSublist(outer) && outer.chars < 0.9 * sum(row, (part) => part.chars));
  const groups: { words: Box[]; runsOn: boolean }[] = [];
  let before: Box | undefined;
  for (const word of wordsOf(outline, row)) {
    const between = before ? outline.text.slice(before.to, word.from) : '\n';
    const sublist = before && between.includes('\n') ? sublistOf(word) : undefined;
    const isInSublist = before && sublist && sublist.index < before.index;
    const isApart = !before || (between.includes('\n') ? !isInSublist : standApart(outline, before, word, isPhrase));
    if (isApart) groups.push({ words: [], runsOn: between === ' ' });
    groups.at(-1)?.words.push(word);
    before = word;
  }
  return groups.flatMap(({ words, runsOn }, at) => {
    const [start] = words;
    const end = words.at(-1)?.end ?? 0;
    const joined = joinWords(outline, words, floor);
    const text = at === 0 ? joined.replace(BULLET, '') : joined;
    if (!start || SEPARATOR.test(text)) return [];
    const owner = closest(start, 0, (box) => box.tag !== TEXT && box.end >= end) ?? start;
    return { text, start, owner, runsOn, isHeading: closest(start, floor, isHeading) !== undefined };
  });
}

/** The bold or linked words that a field opens with, if it goes on after them. */
export function openingName(outline: Outline, { start, owner }: Field): string | undefined {
  let name: Box | undefined;
  for (let box = start.parent; box && box !== owner && box.depth > owner.depth; box = box.parent) {
    if (isBold(box) || /^(?:a|cite|dfn|em|i)$/.test(box.tag)) name = box;
  }
  return name && textOf(outline, name);
}
