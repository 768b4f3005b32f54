import { headingLevel, isBold, lastOf, type Row, textBetween } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import { sum } from '../tally.ts';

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
    if (headingLevel(box) && box.index >= labelEnd) headingEnd = box.end;
    const namesRow = box.index < headingEnd && box.chars === box.parent?.chars;
    const isControl = isButton(box) || (words.length > 0 && isDrawnAsButton(box));
    if (isControl && box.chars <= LONGEST_LABEL && !namesRow && !box.children.some(headingLevel))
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
  const isMark = (box: Box): boolean => box.tag === TEXT && SEPARATOR.test(textBetween(outline, box.from, box.to));
  if (isMark(left) || isMark(right))
    return /[|·•]/.test(
      textBetween(outline, ...(isMark(left) ? ([left.from, left.to] as const) : ([right.from, right.to] as const))),
    );
  if (left.tag === TEXT || right.tag === TEXT) return false;
  const seam = outline.text.slice(before.to - 1, after.from + 1);
  if (seam.length > 2) return !(EMPHASIS.test(left.tag) && left.tag === right.tag);
  if (/^(?:\p{L}\p{Ll}|\p{Lu}\p{Lu}|[\d\p{Sc}.,]\d|.[.,%)’']|\(.)$/u.test(seam)) {
    return left.classes !== right.classes && /^\d\d$/.test(seam) && left.chars > 2 && right.chars > 2;
  }
  return !EMPHASIS.test(left.tag) || !EMPHASIS.test(right.tag);
}

/** The text of `words` with what lies between them reduced to a space, or to a comma between the items of an inner list. */
function joinWords(outline: Outline, words: Box[], floor: number): string {
  const itemOf = (box: Box): Box | undefined => closest(box, floor + 1, (outer) => outer.tag === 'li');
  return words
    .map((word, at) => {
      const text = outline.text.slice(word.from, word.to);
      const before = words[at - 1];
      if (!before || before.to === word.from) return text;
      const isNewLine = outline.text.charAt(word.from - 1) === '\n';
      const startsItem = isNewLine && itemOf(before) && itemOf(word) && itemOf(before) !== itemOf(word);
      return `${startsItem && !/[.,;:!?]/.test(outline.text.charAt(before.to - 1)) ? ',' : ''} ${text}`;
    })
    .join('');
}

/** All of a cell's text as one field. */
export function cellText(outline: Outline, cell: Box): string {
  if (cell.texts === 1 && cell.children[0]?.tag === TEXT) return textBetween(outline, cell.from, cell.to);
  const words = wordsOf(outline, [cell]);
  return joinWords(outline, words, cell.index);
}

export function fieldsOf(outline: Outline, row: Row): Field[] {
  const floor = row[0].index;
  const phrases = new Map<Box, boolean>();
  const isPhrase = (box: Box): boolean => {
    const known =
      phrases.get(box) ??
      (headingLevel(box) > 0 ||
        box.children.some(
          (child) => child.tag === TEXT && !SEPARATOR.test(textBetween(outline, child.from, child.to)),
        ));
    phrases.set(box, known);
    return known;
  };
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
    return { text, start, owner, runsOn, isHeading: closest(start, floor, headingLevel) !== undefined };
  });
}

/** The bold or linked words that a field opens with, if it goes on after them. */
export function openingName(outline: Outline, { start, owner }: Field): string | undefined {
  let name: Box | undefined;
  for (let box = start.parent; box && box !== owner && box.depth > owner.depth; box = box.parent) {
    if (isBold(box) || /^(?:a|cite|dfn|em|i)$/.test(box.tag)) name = box;
  }
  return name && textBetween(outline, name.from, name.to);
}
